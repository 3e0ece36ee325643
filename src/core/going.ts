import { between, type Point, separation } from "./geometry.ts";
import type { Ground } from "./ground.ts";
import type { Feature } from "./state.ts";

/** The share of its pace that a unit keeps over some terrain, heading along (dx, dy). 0 is impassable. */
export type MoveFactor<F> = (under: readonly F[], dx: number, dy: number) => number;

/** A unit that meets impassable ground stops this far short of it, in metres. */
const BRINK = 0.01;

/**
 * The ground as one kind of unit finds it. Effort is counted in metres at full pace: 100 m at a factor of 0.2 takes
 * 500. A unit's allowance is the effort that it has to spend.
 */
export class Going<F extends Feature = Feature> {
  readonly ground: Ground<F>;
  /** No ground is quicker than this, so distance over it never overstates an effort. */
  readonly bestFactor: number;
  readonly #factor: MoveFactor<F>;

  constructor(ground: Ground<F>, factor: MoveFactor<F>) {
    this.ground = ground;
    this.#factor = factor;
    const alone = ground.features.map((feature) => Math.max(factor([feature], 1, 1), factor([feature], -1, -1)));
    const boost = alone.reduce((product, each) => product * Math.max(1, each), 1);
    this.bestFactor = boost > 1 ? boost : alone.reduce((best, each) => Math.max(best, each), factor([], 1, 1));
  }

  canStandAt(x: number, y: number): boolean {
    return this.#factor(this.ground.under(x, y), 1, 1) > 0;
  }

  /** The effort of going straight from one point to another: Infinity if the way is barred. */
  effort(from: Point, to: Point): number {
    const metres = separation(from, to);
    if (metres === 0) return 0;
    let total = 0;
    for (const { start, end, under } of this.ground.stretches(from, to)) {
      total += ((end - start) * metres) / this.#factor(under, to[0] - from[0], to[1] - from[1]);
    }
    return total;
  }

  /** How far a unit gets going straight at a point: `to` itself if it arrives. */
  stride(from: Point, to: Point, allowance: number): Point {
    const metres = separation(from, to);
    let left = allowance;
    for (const { start, end, under } of metres === 0 ? [] : this.ground.stretches(from, to)) {
      const factor = this.#factor(under, to[0] - from[0], to[1] - from[1]);
      if (factor === 0) return between(from, to, Math.max(0, start - BRINK / metres));
      const needed = ((end - start) * metres) / factor;
      if (needed > left + 1e-9) return between(from, to, start + (left * factor) / metres);
      left -= needed;
    }
    return to;
  }
}

/** A `Going` over any game's terrain. */
export type AnyGoing = Pick<Going, "ground" | "bestFactor" | "canStandAt" | "effort" | "stride">;
