// What work on the map does to a draft.
import type { Point } from "../../../core/ground/geometry.ts";
import { type ScenarioSetup, withKey, type Written } from "../../../core/setup/setup.ts";
import type { Place, WrittenPicture } from "../../map/board-types.ts";
import { distanceIn } from "./convert.ts";
import { mapUnits, rounded } from "./draft.ts";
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
    const at: Point | undefined = unit && (moved.get(unit.id) ?? (written.at ? undefined : [unit.x, unit.y]));
    return at ? { ...written, at: rounded(at) } : written;
  });
}

export function withTerrain(review: Review, terrain: readonly Written[]): ScenarioSetup {
  return withKey(withFieldFixed(review), "terrain", terrain.length > 0 ? terrain : undefined);
}

/** A picture brings its own field. */
export function withPicture(draft: ScenarioSetup, picture: WrittenPicture | undefined): ScenarioSetup {
  if (!picture) return withKey(draft, "map", undefined);
  const { image: _image, ...field } = picture;
  return { ...draft, field, map: picture };
}
