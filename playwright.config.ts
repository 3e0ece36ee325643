import { defineConfig } from "@playwright/test";
import { launchOptions } from "./test/support/chromium.mjs";

export default defineConfig({
  testDir: "test/browser",
  testMatch: "*.spec.ts",
  workers: "100%",
  reporter: "list",
  forbidOnly: true,
  // Guards against hangs only: no test passes or fails on speed.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: {
    // Counters that slide would be measured on their way.
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: launchOptions(),
    viewport: { width: 1366, height: 768 },
    actionTimeout: 30_000,
  },
});
