export { runBatch as default } from "../forecast/trials/batch.ts";
