import { result } from "../../battle/results.ts";
import { emptyTally, merge } from "../trials/tally.ts";
import { type BalanceSubject, type Knob, knobFor } from "./knobs.ts";
import { unpaused } from "../../battle/commands/overrides/conditions.ts";
import { InputError, itemAt } from "../../core/errors.ts";
import { namesIn } from "../../core/events.ts";
import type { Situation } from "../../core/rule-set.ts";
import { pack } from "../trials/batch.ts";
import { type Recount } from "./headcounts.ts";
import { wilson } from "../trials/intervals.ts";
import { requireUndecided } from "../named.ts";
import { type CurvePoint, countsToTry, type Reading, readCurve } from "./tipping-point.ts";
import { planOf, requireWhole, runTrials, startOf, type TrialOptions } from "../trials/trials.ts";

export const BALANCE_TRIALS = 2_000;

export interface BalanceOptions extends TrialOptions<Balance> {
  /** The chance of winning that the side should have, above 0 and up to 1. The default is a half. */
  readonly chance?: number;
  /** The most troops, or the latest turn, to try. */
  readonly most?: number;
}

export interface Balance extends Reading {
  /** What `present` and each `count` are: a number of troops, or a turn. */
  readonly varies: Knob["varies"];
  /** Null if the whole side changes, or a deadline. */
  readonly unit: string | null;
  readonly side: string;
  readonly wanted: number;
  readonly present: number;
  /** Battles fought at each count. */
  readonly trials: number;
  readonly complete: boolean;
  readonly seed: number;
  readonly objectives: readonly { readonly side: string; readonly label: string }[];
  /** The side's chance at each count that was tried, in rising order of count. */
  readonly curve: readonly CurvePoint[];
  /** How `count` is shared among the units and their troop groups. */
  readonly units: readonly Recount[];
}

/** Finds how many troops, or which turn, give a side a chance of winning. Every count gets the same dice. */
export async function balance(
  given: Situation,
  subject: BalanceSubject,
  options: BalanceOptions = {},
): Promise<Balance> {
  const plan = planOf(options, BALANCE_TRIALS);
  const { chance: wanted = 0.5 } = options;
  if (!(wanted > 0 && wanted <= 1)) throw new InputError("chance must be above 0, and at most 1");
  const situation = given.state.outcome === null ? given : unpaused(given);
  requireUndecided(situation);
  const knob = knobFor(situation, subject);
  const { varies, side, unit, present, least, helps } = knob;
  const most = options.most === undefined ? knob.most[0] : requireWhole("most", options.most, least, knob.most[1]);

  const search = { wanted, present, least, most };
  const objectives = result(situation).objectives.map(({ side: whose, label }) => ({ side: whose, label }));
  /** From the count that should be worst for the side to the best. */
  const curve: CurvePoint[] = [];
  const soFar = (complete: boolean): Balance => {
    const reading = readCurve(curve, search, plan.trials);
    return {
      varies,
      unit,
      side: namesIn(situation.state).side(side),
      wanted,
      present,
      trials: plan.trials,
      complete,
      seed: plan.seed,
      ...reading,
      objectives,
      units: reading.count === null ? [] : knob.recounts(reading.count),
      curve: curve.toSorted((a, b) => a.count - b.count),
    };
  };
  for (const count of countsToTry(curve, search)) {
    const changed = knob.at(count);
    if (!changed) continue;
    const tally = emptyTally(changed.state);
    await runTrials([{ packed: pack(startOf(changed, options.turns)) }], plan, {
      take: (variants) => merge(tally, itemAt(variants, 0).tally),
    });
    if (plan.signal?.aborted) return soFar(false);
    const { wins } = itemAt(tally.sides, side);
    curve.push({
      count,
      wins,
      chance: wilson(wins, plan.trials),
      objectives: tally.objectives.map(({ met }) => met / plan.trials),
    });
    curve.sort((a, b) => (helps ? a.count - b.count : b.count - a.count));
    options.onProgress?.(soFar(false));
  }
  return soFar(true);
}
