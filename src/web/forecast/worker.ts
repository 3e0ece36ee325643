import { type Batch, type Packed, runBatch, unpack } from "../../forecast/trials/batch.ts";
import { type GridOptions, oddsGrid } from "../../forecast/odds.ts";

export type Job = { readonly batch: Batch } | { readonly packed: Packed; readonly grid: GridOptions };

addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
  postMessage("batch" in job ? runBatch(job.batch) : oddsGrid(unpack(job.packed), job.grid));
});
