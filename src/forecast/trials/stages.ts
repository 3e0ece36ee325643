// Fighting trials in stages, so that a question whose answer is clear need not have them all.
import { type Plan, runTrials, type Listener, type TrialOptions } from "./trials.ts";
import type { Batch } from "./batch.ts";

const FIRST_STAGE = 125;

/** How many trials have been fought by the end of each stage. Each look at the figures must be paid for in wider intervals. */
export function stagesOf({ trials }: Plan, options: TrialOptions<never>): number[] {
  const stages = [trials];
  if (!(options.stopEarly ?? options.trials === undefined)) return stages;
  for (let half = trials / 2; half >= FIRST_STAGE; half /= 2) stages.unshift(Math.ceil(half));
  return stages;
}

export function runStage(
  variants: Batch["variants"],
  plan: Plan,
  [from, to]: [number, number],
  listener: Listener,
): Promise<void> {
  return runTrials(variants, { ...plan, trials: to }, listener, from);
}
