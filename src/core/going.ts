import { between, extent, type Field, length, type Point, separation } from "./geometry.ts";
import { type Ground, type MoveFactor, ringsOf } from "./ground.ts";
import type { Feature } from "./state.ts";

/** A unit that meets impassable ground stops this far short of it, in metres. */
const BRINK = 0.01;

/**
 * The ground as one kind of unit finds it. Effort is counted in metres at full pace: 100 m at a factor of 0.2 takes
 * 500. A unit's allowance is the effort that it has to spend.
 */
export class Going<F extends Feature = Feature> {
  readonly ground: Ground<F>;
  /** No ground is quicker than this. */
  readonly bestFactor: number;
  readonly openFactor: number;
  /** The features that are slower than open ground, and so may be worth going round. */
  readonly obstacles: ReadonlySet<Feature>;
  readonly #factor: MoveFactor<F>;
  /** The bounds of all ground that is quicker than the open. */
  readonly #quickGround: readonly Field[];

  constructor(ground: Ground<F>, factor: MoveFactor<F>) {
    this.ground = ground;
    this.#factor = factor;
    this.openFactor = factor([], 1, 1);
    const alone = (feature: F): number[] => [factor([feature], 1, 1), factor([feature], -1, -1)];
    const quickest = ground.features.map((feature) => Math.max(...alone(feature)));
    const boost = quickest.reduce((product, each) => product * Math.max(1, each), 1);
    this.bestFactor = boost > 1 ? boost : quickest.reduce((best, each) => Math.max(best, each), this.openFactor);
    const quick = ground.features.filter((_, index) => (quickest[index] as number) > this.openFactor);
    this.#quickGround = quick.flatMap(ringsOf).map(extent);
    this.obstacles = new Set(ground.features.filter((feature) => Math.min(...alone(feature)) < this.openFactor));
  }

  canStandAt(x: number, y: number): boolean {
    return this.#factor(this.ground.under(x, y), 1, 1) > 0;
  }

  /** How far a point is, at least, from any ground that is quicker than the open. */
  remoteness([x, y]: Point): number {
    let least = Infinity;
    for (const { left, top, width, height } of this.#quickGround) {
      least = Math.min(least, length(Math.max(left - x, 0, x - left - width), Math.max(top - y, 0, y - top - height)));
    }
    return least;
  }

  /** No way between two points can take less, given the metres between them and the sum of their remoteness. */
  leastEffort(metres: number, remoteness: number): number {
    const offRoad = this.openFactor === 0 ? 0 : Math.min(metres, remoteness);
    return (offRoad && offRoad / this.openFactor) + (metres - offRoad) / this.bestFactor;
  }

  /** The effort of going straight from one point to another: Infinity if the way is barred. */
  effort(from: Point, to: Point): number {
    const metres = separation(from, to);
    if (metres === 0) return 0;
    let total = 0;
    let start = 0;
    for (const { end, factor } of this.ground.stretches(from, to, this.#factor)) {
      total += ((end - start) * metres) / factor;
      start = end;
    }
    return total;
  }

  /** How far a unit gets going straight at a point: `to` itself if it arrives. */
  stride(from: Point, to: Point, allowance: number): Point {
    const metres = separation(from, to);
    if (metres === 0) return to;
    if (this.ground.features.length === 0 && this.openFactor > 0) {
      return allowance * this.openFactor >= metres - 1e-9
        ? to
        : between(from, to, (allowance * this.openFactor) / metres);
    }
    let left = allowance;
    let start = 0;
    for (const { end, factor } of this.ground.stretches(from, to, this.#factor)) {
      if (factor === 0) return between(from, to, Math.max(0, start - BRINK / metres));
      const needed = ((end - start) * metres) / factor;
      if (needed > left + 1e-9) return between(from, to, start + (left * factor) / metres);
      left -= needed;
      start = end;
    }
    return to;
  }
}

/** A `Going` over any game's terrain. */
export type AnyGoing = Omit<Going, "ground"> & { readonly ground: Pick<Ground, "features"> };
