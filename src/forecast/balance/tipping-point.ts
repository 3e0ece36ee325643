// Reads a curve of chance against head count, and says where to look next. It takes the curve to be neither smooth nor
// always rising: rounding puts cliffs in these rules, and a larger unit is a larger target.
import { type Estimate, wilson, zFor } from "../trials/intervals.ts";

export interface CurvePoint {
  readonly count: number;
  readonly trials: number;
  readonly wins: number;
  readonly chance: Estimate;
  /** The chance that each of the battle's objectives is met, in file order. */
  readonly objectives: readonly number[];
}

/**
 * `found`: a count comes near the chance wanted. `cliff`: the chance leaps past it from one count to the next.
 * `never`: no count tried reaches it. `always`: even the fewest troops exceed it.
 */
export type Verdict = "found" | "cliff" | "never" | "always";

export interface Reading {
  readonly verdict: Verdict;
  /** The count to use: the nearest to the chance wanted or, at a cliff, the first past it. */
  readonly count: number | null;
  /** The neighbouring counts between which the chance first rises past the one wanted. */
  readonly tippingPoint: { readonly below: CurvePoint; readonly above: CurvePoint } | null;
  /** Somewhere on the curve, more troops clearly do worse. */
  readonly uneven: boolean;
}

/** A chance this close to the one wanted will do. */
const NEAR = 0.05;

/** No more trials could make a count the one to use. */
export const isFarFrom = (wanted: number, { low, high }: Estimate): boolean =>
  low > wanted + NEAR || high < wanted - NEAR;

const FACTORS = [1, 1.5, 1 / 1.5, 2, 1 / 2, 1.2, 1 / 1.2, 3, 1 / 3, 5, 1 / 5, 10, 1 / 10, 0];
const FURTHER_FACTORS = [20, 50, 100, 300, 1000, Infinity];

export interface Search {
  readonly wanted: number;
  readonly present: number;
  readonly least: number;
  readonly most: number;
}

/** The counts to try, one at a time. Before asking for the next, the caller adds the last to the curve, in order. */
export function* countsToTry(curve: readonly CurvePoint[], search: Search): Generator<number> {
  const { wanted, present, least, most } = search;
  const asked = new Set<number>();
  function* ifNew(ideal: number): Generator<number> {
    const count = Math.min(most, Math.max(least, Math.round(ideal)));
    if (asked.has(count)) return;
    asked.add(count);
    yield count;
  }
  for (const factor of FACTORS) yield* ifNew(present * factor);
  for (const factor of FURTHER_FACTORS) {
    if (curve.every(({ chance }) => chance.value < wanted)) yield* ifNew(present * factor);
  }
  for (let gap = crossing(curve, wanted); gap; gap = crossing(curve, wanted)) {
    const middle = Math.round((gap.below.count + gap.above.count) / 2);
    if (asked.has(middle)) return;
    yield* ifNew(middle);
  }
}

function crossing(curve: readonly CurvePoint[], wanted: number): Reading["tippingPoint"] {
  for (const [index, above] of curve.entries()) {
    const below = curve[index - 1];
    if (below && below.chance.value < wanted && above.chance.value >= wanted) return { below, above };
  }
  return null;
}

export function readCurve(curve: readonly CurvePoint[], { wanted, present }: Search): Reading {
  const z = zFor(curve.length);
  const bounds = curve.map(({ wins, trials }) => wilson(wins, trials, z));
  const uneven = bounds.some(({ low }, index) => bounds.slice(index).some(({ high }) => high < low));
  const miss = ({ chance }: CurvePoint): number => Math.abs(chance.value - wanted);
  const tippingPoint = crossing(curve, wanted);
  const candidates = tippingPoint ? [tippingPoint.above, tippingPoint.below] : curve;
  const [nearest] = candidates.toSorted((a, b) => miss(a) - miss(b));
  // No chance at all is not near a small one, nor a certainty near a large one.
  const near = wanted === 1 ? 0 : Math.min(NEAR, wanted / 2, (1 - wanted) / 2);
  // The GM is not sent to change numbers for a difference that may be luck.
  const asNow = curve.find(({ count, chance }) => count === present && chance.low < wanted && wanted < chance.high);
  const found = [asNow, nearest].find((point) => point && miss(point) <= near);
  if (found) return { verdict: "found", count: found.count, tippingPoint, uneven };
  if (tippingPoint) return { verdict: "cliff", count: tippingPoint.above.count, tippingPoint, uneven };
  const verdict = curve.some(({ chance }) => chance.value >= wanted) ? "always" : "never";
  return { verdict, count: null, tippingPoint, uneven };
}
