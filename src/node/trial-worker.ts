export { runBatch as default } from "../forecast/batch.ts";
