import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  plugins: [react()],
  logLevel: "warn",
  build: {
    target: ["chrome111", "edge111", "firefox125", "safari16.4", "ios16.4"],
    outDir: "../../dist/web",
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
  },
});
