// Where names are written. One that has no room is left out; a counter's still shows when it is pointed at.
import { between, collectCrossings, extent, type Field, legs, type Point, separation } from "../../core/geometry.ts";
import { capitalized } from "../../core/prose.ts";
import type { BoardFeature } from "./board-types.ts";
import { Crowd } from "./crowd.ts";
import { FULL_SIZE, type Layout, squareAt } from "./layout.ts";
import { type Lens, middleOf, toPixels } from "./lens.ts";

export interface Label {
  readonly key: string;
  readonly text: string;
  readonly at: Point;
  readonly upright?: boolean;
  /** A unit's name, or the look of the terrain that it names. */
  readonly of: "unit" | BoardFeature["look"];
}

const LONGEST_NAME = 24;
const THRONG = 40;
const LINE = 15;
/** The mean width of a letter in pixels, a little overstated. Measuring 500 names would cost a frame. */
const [UNIT_LETTER, TERRAIN_LETTER] = [6.4, 8.4];

/** Any other area with no name is labelled with its kind, where there is room. */
const SELF_EVIDENT: readonly Label["of"][] = ["water", "cliff", "road", "bridge", "other"];

export function shortened(name: string): string {
  const letters = Array.from(name);
  return letters.length > LONGEST_NAME
    ? `${letters
        .slice(0, LONGEST_NAME - 1)
        .join("")
        .trimEnd()}…`
    : name;
}

export function letter({ size, spots }: Layout, terrain: readonly BoardFeature[], lens: Lens): Label[] {
  const crowd = new Crowd();
  const labels: Label[] = [];
  for (const { at } of spots) crowd.add(squareAt(at, size + 2));
  // In a throng, the few names that fit could not be matched to their counters.
  const named = size < FULL_SIZE && spots.length > THRONG ? [] : spots.filter((spot) => spot.units.length === 1);
  for (const { at, units } of named) {
    const text = shortened(units[0].name);
    const width = text.length * UNIT_LETTER;
    const [across, down] = [(size + width) / 2 + 7, (size + LINE) / 2 + 5];
    const around: Point[] = [
      [0, down],
      [0, -down],
      [across, 0],
      [-across, 0],
    ];
    const box = crowd.claim(around.map(([x, y]) => boxAround([at[0] + x, at[1] + y], width, LINE)));
    if (box) labels.push({ key: `unit ${units[0].id}`, text, at: middleOf(box), of: "unit" });
  }
  for (const [index, { kind, name, area, path = [], look }] of terrain.entries()) {
    if (!name && (!area || SELF_EVIDENT.includes(look))) continue;
    const text = shortened(name ?? capitalized(kind.replaceAll("-", " ")));
    const width = text.length * TERRAIN_LETTER;
    const points = (area ?? path).map((point) => toPixels(lens, point));
    const span = extent(points);
    if (Math.max(span.width, span.height) < width * (name ? 0.25 : 1.1)) continue;
    const upright = span.width < width && span.height > Math.max(width, span.width * 2.5);
    const places = area ? placesInside(points, span) : placesAlong(points);
    const box = crowd.claim(places.map((at) => (upright ? boxAround(at, LINE, width) : boxAround(at, width, LINE))));
    if (box) labels.push({ key: `terrain ${index}`, text, at: middleOf(box), upright, of: look });
  }
  return labels;
}

function boxAround([x, y]: Point, width: number, height: number): Field {
  return { left: x - width / 2, top: y - height / 2, width, height };
}

/** The middle of the widest stretch at several heights, which lies inside even a horseshoe. */
function placesInside(ring: readonly Point[], { left, top, width, height }: Field): Point[] {
  return [0.5, 0.35, 0.65, 0.2, 0.8].flatMap((share) => {
    const [from, to]: [Point, Point] = [
      [left - 1, top + height * share],
      [left + width + 1, top + height * share],
    ];
    const shares: number[] = [];
    collectCrossings(ring, from, to, shares);
    const crossings = shares.sort((a, b) => a - b).map((each) => between(from, to, each));
    return middles(legs(crossings).filter((_, index) => index % 2 === 0)).slice(0, 1);
  });
}

function placesAlong(path: readonly Point[]): Point[] {
  return middles(legs(path)).slice(0, 4);
}

/** Longest first. */
function middles(stretches: [Point, Point][]): Point[] {
  return stretches.sort((a, b) => separation(...b) - separation(...a)).map(([from, to]) => between(from, to, 0.5));
}
