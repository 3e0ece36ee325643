// Terrain as a scenario writes it, and the changes that the drawing tools make to it.
import { z } from "zod";
import type { TerrainKind } from "../../../core/descriptions.ts";
import { between, encloses, legs, type Point, separation } from "../../../core/ground/geometry.ts";
import { DEFAULT_PATH_WIDTH } from "../../../core/ground/terrain-index.ts";
import { clamp } from "../../../core/util/numbers.ts";
import { featureShape } from "../../../core/setup/schema.ts";
import { type Written, withKey } from "../../../core/setup/setup.ts";
import { sameWord } from "../../../core/util/suggest.ts";
import { number } from "../../../core/setup/values.ts";
import type { BoardFeature } from "../board-types.ts";

export type Outline = TerrainKind["outline"];

export const FEWEST_CORNERS = { area: 3, path: 2 } as const;

/** A draft is drawn even while some of it does not check. */
const forgiving = z.object({
  name: featureShape.name.catch(undefined),
  area: featureShape.area.catch(undefined),
  path: featureShape.path.catch(undefined),
  width: featureShape.width.catch(undefined),
  downhill: number(0, 360).optional().catch(undefined),
});

export function kindOf({ kind }: Written, kinds: readonly TerrainKind[]): TerrainKind | undefined {
  const meant = sameWord(
    String(kind),
    kinds.map((each) => each.kind),
  );
  return kinds.find((each) => each.kind === meant);
}

/** Only the rules know that shallow water is a ford, so the look is taken from `checked` where that is the same piece. */
export function featureOf(written: Written, kinds: readonly TerrainKind[], checked?: BoardFeature): BoardFeature {
  const { kind = String(written.kind), look = "other" } = kindOf(written, kinds) ?? {};
  return { ...forgiving.parse(written), kind, look: checked?.kind === kind ? checked.look : look };
}

export const outlineOf = ({ area }: BoardFeature): Outline => (area ? "area" : "path");

export const pointsOf = ({ area, path = [] }: BoardFeature): readonly Point[] => area ?? path;

export function sidesOf(feature: BoardFeature): [Point, Point][] {
  return legs([...pointsOf(feature), ...(feature.area?.slice(0, 1) ?? [])]);
}

/** The same piece of ground as another kind: the old kind's keys go, and the new one's start afresh. */
export function asKind(written: Written, was: TerrainKind | undefined, { kind, controls }: TerrainKind): Written {
  const bare = (was?.controls ?? []).reduce((each, { key }) => withKey(each, key, undefined), written);
  return controls.reduce((each, { key, value }) => withKey(each, key, value), withKey(bare, "kind", kind));
}

export function covers(feature: BoardFeature, at: Point, slack: number): boolean {
  if (feature.area && encloses(feature.area, ...at)) return true;
  const within = feature.area ? slack / 2 : Math.max(slack, (feature.width ?? DEFAULT_PATH_WIDTH) / 2);
  return sidesOf(feature).some(([from, to]) => separation(at, nearestOn(from, to, at)) <= within);
}

function nearestOn(from: Point, to: Point, [x, y]: Point): Point {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  return between(from, to, clamp(((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1), 0, 1));
}
