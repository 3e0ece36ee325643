import { unpaused } from "../../battle/commands/overrides/conditions.ts";
import { InputError, itemAt } from "../../core/errors.ts";
import { namesIn } from "../../core/events.ts";
import { LIMITS } from "../../core/limits.ts";
import { sum } from "../../core/util/numbers.ts";
import type { Situation } from "../../core/rule-set.ts";
import { isOnField, type State, type Unit } from "../../core/state.ts";
import { pack } from "../trials/batch.ts";
import { areAllowed, groupsIn, type Recount, recounted, recounts } from "./headcounts.ts";
import { wilson } from "../trials/intervals.ts";
import { requireUndecided, sideNamed, unitOnField } from "../named.ts";
import { type CurvePoint, countsToTry, type Reading, readCurve } from "./tipping-point.ts";
import { planOf, requireWhole, runTrials, startOf, type TrialOptions } from "../trials/trials.ts";

export const BALANCE_TRIALS = 2_000;

/** Unless told otherwise, the search goes up to this many times the present head count. */
const FURTHEST = 1000;

/** Whose numbers change, by name. A side's units all change in proportion. */
export type BalanceSubject = { readonly unit: string } | { readonly side: string };

export interface BalanceOptions extends TrialOptions<Balance> {
  /** The chance of winning that the side should have, above 0 and up to 1. The default is a half. */
  readonly chance?: number;
  /** The most troops to try. */
  readonly most?: number;
}

export interface Balance extends Reading {
  /** Null if the whole side changes. */
  readonly unit: string | null;
  readonly side: string;
  readonly wanted: number;
  readonly present: number;
  /** Battles fought at each count. */
  readonly trials: number;
  readonly complete: boolean;
  readonly seed: number;
  /** The side's chance at each count that was tried, in rising order of count. */
  readonly curve: readonly CurvePoint[];
  /** How `count` is shared among the units and their troop groups. */
  readonly units: readonly Recount[];
}

/** Finds how many troops in a unit, or on a side, give that side a chance of winning. Every count gets the same dice. */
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
  const units = unitsOf(situation.state, subject);
  const { side, profile } = itemAt(units, 0);
  const present = sum(units, (unit) => unit.profile.headcount);
  const least = fewestAllowed(situation, units, present);
  const usualMost = Math.max(least, Math.min(present * FURTHEST, LIMITS.members));
  const most = options.most === undefined ? usualMost : requireWhole("most", options.most, least, LIMITS.members);

  const search = { wanted, present, least, most };
  const curve: CurvePoint[] = [];
  const soFar = (complete: boolean): Balance => {
    const reading = readCurve(curve, search, plan.trials);
    return {
      unit: "unit" in subject ? profile.name : null,
      side: namesIn(situation.state).side(side),
      wanted,
      present,
      trials: plan.trials,
      complete,
      seed: plan.seed,
      ...reading,
      units: reading.count === null ? [] : recounts(units, reading.count),
      curve: [...curve],
    };
  };
  for (const count of countsToTry(curve, search)) {
    const changes = recounts(units, count);
    if (!areAllowed(situation, changes)) continue;
    let wins = 0;
    await runTrials([{ packed: pack(startOf(recounted(situation, changes), options.turns)) }], plan, {
      take: (variants) => (wins += itemAt(itemAt(variants, 0).tally.sides, side).wins),
    });
    if (plan.signal?.aborted) return soFar(false);
    curve.push({ count, wins, chance: wilson(wins, plan.trials) });
    curve.sort((a, b) => a.count - b.count);
    options.onProgress?.(soFar(false));
  }
  return soFar(true);
}

function unitsOf(state: State, subject: BalanceSubject): Unit[] {
  if ("unit" in subject) return [unitOnField(state, subject.unit)];
  const side = sideNamed(state, subject.side);
  const units = state.units.filter((unit) => unit.side === side && isOnField(unit));
  if (units.length === 0) throw new InputError(`${namesIn(state).side(side)} has no unit left on the field`);
  return units;
}

function fewestAllowed(situation: Situation, units: readonly Unit[], present: number): number {
  let [tooFew, enough] = [groupsIn(units) - 1, present];
  // The fewest that could be is nearly always allowed, so it is tried first.
  for (let count = tooFew + 1; count < enough; count = Math.ceil((tooFew + enough) / 2)) {
    if (areAllowed(situation, recounts(units, count))) enough = count;
    else tooFew = count;
  }
  return enough;
}
