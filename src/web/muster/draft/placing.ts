// What work on the map does to a draft.
import { isOnField, type Unit } from "../../../core/state.ts";
import { renamingsBetween } from "../../../intake/scenario/references.ts";
import type { Point } from "../../../core/ground/geometry.ts";
import { type ScenarioSetup, withKey, type Written } from "../../../core/setup/setup.ts";
import { layoutOf, type Section } from "../../../core/structures/layout.ts";
import { sectionNear } from "../../../core/structures/standing.ts";
import { withWalls } from "../../../intake/map-walls.ts";
import type { Place, WrittenPicture } from "../../map/board-types.ts";
import { distanceIn } from "./convert.ts";
import { mapUnits, rounded, followed } from "./draft.ts";
import type { Review } from "./review.ts";

/** A field that was left to fit would shift under the GM's hand, and a river drawn to its edge would stop short. */
function withFieldFixed({ draft, situation }: Review): ScenarioSetup {
  if (draft.field !== undefined) return draft;
  const { field, measures } = situation.state.setting;
  const [width, height] = [field.width, field.height].map((metres) => distanceIn(metres, measures));
  return { ...draft, field: { width, height, at: [field.left, field.top] } };
}

/** Units with no position are drawn up around those that have one, so moving one counter fixes them all. */
export function withPlaces(review: Review, places: readonly Place[]): ScenarioSetup {
  const moved = new Map(places.map(({ unit, at }) => [unit, at]));
  // Until every side has come, the field may still need to grow.
  const mustered = review.draft.sides.every(({ units }) => units.length > 0);
  return mapUnits(mustered ? withFieldFixed(review) : review.draft, (written, { side, index }) => {
    const unit = review.situation.state.units[review.ids[side]?.[index] ?? -1];
    const at: Point | undefined =
      unit && (moved.get(unit.id) ?? (written.at || !isOnField(unit) ? undefined : [unit.x, unit.y]));
    const placed = at ? { ...written, at: rounded(at) } : written;
    return unit && at && moved.has(unit.id) ? withKey(placed, "atop", postAt(review, unit, at)) : placed;
  });
}

/** In metres: how near a wall a counter must be dropped to stand on it. */
const ON_THE_WALL = 5;

/** The name of the structure that a dropped counter stands on. Only one with a name can be written so. */
function postAt({ situation: { state } }: Review, { profile, atop }: Unit, at: Point): string | undefined {
  const suits = ({ feature }: Section): boolean => feature.name !== undefined && feature.kind !== "gate";
  const post =
    (profile.climbs || atop !== null) && sectionNear(layoutOf(state.setting.terrain), at, ON_THE_WALL, suits);
  return post ? post.section.feature.name : undefined;
}

export function withTerrain(review: Review, terrain: readonly Written[]): ScenarioSetup {
  const changed = withKey(withFieldFixed(review), "terrain", terrain.length > 0 ? terrain : undefined);
  return followed(review.draft, changed, renamingsBetween("place", review.draft.terrain, terrain));
}

/** Counters dropped on an ally that can carry go aboard it. Undefined if they were dropped on anything else. */
export function withPassengers(
  review: Review,
  places: readonly Place[],
  onto: number | undefined,
): ScenarioSetup | undefined {
  const { units } = review.situation.state;
  const carrier = units[onto ?? -1];
  const boarding = places.map(({ unit }) => unit);
  // Carriers are set down side by side far more often than one inside another.
  const fits = (id: number): boolean => units[id]?.side === carrier?.side && units[id]?.profile.carries === 0;
  if (!carrier?.profile.carries || !boarding.every(fits)) return undefined;
  return mapUnits(withPlaces(review, []), (written, { side, index }) => {
    const { at: _at, atop: _atop, arrives: _arrives, ...rest } = written;
    return boarding.includes(review.ids[side]?.[index] ?? -1) ? { ...rest, aboard: carrier.profile.name } : written;
  });
}

/** A picture brings its own field. */
export function withPicture(
  draft: ScenarioSetup,
  picture: WrittenPicture | undefined,
  walls: readonly Written[] = [],
): ScenarioSetup {
  if (!picture) return withKey(draft, "map", undefined);
  const { image: _image, ...field } = picture;
  return { ...draft, field, ...(walls.length > 0 && { terrain: withWalls(draft.terrain, walls) }), map: picture };
}
