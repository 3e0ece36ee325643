import { bearingTo, encloses, extent, legs, onBearing, type Point } from "./geometry.ts";
import type { Feature } from "./state.ts";

/** The width of a path that was given none, in metres. */
export const DEFAULT_PATH_WIDTH = 5;

/** A part of a straight line with the same terrain under all of it. `end` is a share of the line. */
export interface Stretch {
  readonly end: number;
  readonly factor: number;
}

/** The share of its pace that a unit keeps over some terrain, heading along (dx, dy). 0 is impassable. */
export type MoveFactor<F> = (under: readonly F[], dx: number, dy: number) => number;

interface Patch<F> {
  readonly feature: F;
  readonly ring: readonly Point[];
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The closed rings that together cover a feature: an area's own, or a strip for each leg of a path. */
export function ringsOf({ area, path = [], width = DEFAULT_PATH_WIDTH }: Feature): (readonly Point[])[] {
  if (area) return [area];
  const half = width / 2;
  const strips = legs(path).map(([from, to]) => {
    const side = bearingTo(from, to) + 90;
    return [
      onBearing(from, side, half),
      onBearing(to, side, half),
      onBearing(to, side, -half),
      onBearing(from, side, -half),
    ];
  });
  // An octagon fills the wedge that two strips leave open at a bend.
  const bends = path
    .slice(1, -1)
    .map((bend) => [0, 1, 2, 3, 4, 5, 6, 7].map((step) => onBearing(bend, step * 45, half)));
  return [...strips, ...bends];
}

/** A field's terrain, ready to be asked what lies where. */
export class Ground<F extends Feature = Feature> {
  readonly features: readonly F[];
  readonly #patches: readonly Patch<F>[];

  constructor(features: readonly F[]) {
    this.features = features;
    this.#patches = features.flatMap((feature) =>
      ringsOf(feature).map((ring) => {
        const { left, top, width, height } = extent(ring);
        return { feature, ring, left, top, right: left + width, bottom: top + height };
      }),
    );
  }

  under(x: number, y: number): readonly F[] {
    let found: readonly F[] = NOTHING;
    for (const { feature, ring, left, top, right, bottom } of this.#patches) {
      if (x < left || x > right || y < top || y > bottom) continue;
      if (!found.includes(feature) && encloses(ring, x, y)) found = [...found, feature];
    }
    return found;
  }

  /** Cuts a straight line wherever the terrain changes. */
  stretches(from: Point, to: Point, factor: MoveFactor<F>): Stretch[] {
    const dx = to[0] - from[0];
    const dy = to[1] - from[1];
    const left = Math.min(from[0], to[0]);
    const top = Math.min(from[1], to[1]);
    const crossings: Crossing<F>[] = [];
    for (const patch of this.#patches) {
      if (patch.right < left || patch.bottom < top) continue;
      if (patch.left <= left + Math.abs(dx) && patch.top <= top + Math.abs(dy))
        addCrossings(patch, from, dx, dy, crossings);
    }

    const stretches: Stretch[] = [];
    const inside: Patch<F>[] = [];
    let start = 0;
    for (const { share, patch } of crossings) {
      if (share > start + SLIVER) {
        stretches.push({ end: share, factor: factor(featuresOf(inside), dx, dy) });
        start = share;
      }
      toggle(inside, patch);
    }
    stretches.push({ end: 1, factor: factor(featuresOf(inside), dx, dy) });
    return stretches;
  }
}

const NOTHING: readonly never[] = [];

/** Less than this share of a line is rounding, as at the seam between two pieces of river. */
const SLIVER = 1e-9;

/** Where a line enters or leaves a patch. */
interface Crossing<F> {
  readonly share: number;
  readonly patch: Patch<F>;
}

/** The line is followed from far behind its start, so that the crossings there say what it starts inside. */
function addCrossings<F>(patch: Patch<F>, from: Point, dx: number, dy: number, crossings: Crossing<F>[]): void {
  const squared = dx * dx + dy * dy;
  const last = patch.ring[patch.ring.length - 1] as Point;
  let sideBefore = (last[1] - from[1]) * dx - (last[0] - from[0]) * dy;
  let alongBefore = (last[0] - from[0]) * dx + (last[1] - from[1]) * dy;
  for (const corner of patch.ring) {
    const side = (corner[1] - from[1]) * dx - (corner[0] - from[0]) * dy;
    const along = (corner[0] - from[0]) * dx + (corner[1] - from[1]) * dy;
    if (side > 0 !== sideBefore > 0) {
      insert(crossings, (alongBefore + ((along - alongBefore) * sideBefore) / (sideBefore - side)) / squared, patch);
    } else if (side === 0 && sideBefore === 0) {
      // An edge counts as inside, or a unit could walk round a river along the edge of the field.
      const edge = { ...patch };
      insert(crossings, alongBefore / squared, edge);
      insert(crossings, along / squared, edge);
    }
    sideBefore = side;
    alongBefore = along;
  }
}

function insert<F>(crossings: Crossing<F>[], share: number, patch: Patch<F>): void {
  if (share >= 1 - SLIVER) return;
  let place = crossings.length;
  for (; place > 0 && (crossings[place - 1] as Crossing<F>).share > share; place--) {
    crossings[place] = crossings[place - 1] as Crossing<F>;
  }
  crossings[place] = { share, patch };
}

function toggle<T>(items: T[], item: T): void {
  const place = items.indexOf(item);
  if (place < 0) items.push(item);
  else if (place === items.length - 1) items.pop();
  else items[place] = items.pop() as T;
}

function featuresOf<F>(patches: readonly Patch<F>[]): readonly F[] {
  if (patches.length === 0) return NOTHING;
  const features = [(patches[0] as Patch<F>).feature];
  for (const { feature } of patches) if (!features.includes(feature)) features.push(feature);
  return features;
}
