import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/support/seed-properties.ts"],
    maxWorkers: "100%",
    // A guard against hangs only: no test passes or fails on speed.
    testTimeout: 120_000,
  },
});
