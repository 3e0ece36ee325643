import { type ReactElement, useMemo } from "react";
import type { Point } from "../../core/geometry.ts";
import { type ScenarioSetup, withKey } from "../../core/setup.ts";
import { Board } from "../map/board.tsx";
import type { Place as Placing, WrittenPicture } from "../map/board-types.ts";
import { onBoard, pictureOnBoard, reachOnBoard, ringsOnBoard } from "../map/on-board.ts";
import { Button } from "../ui/index.ts";
import { mapUnits, rounded, unitsIn } from "./draft.ts";
import { mappingsIn } from "./fields/written.ts";
import type { Muster, PartProps } from "./use-muster.ts";

/** Units with no position are drawn up around those that have one, so moving one counter fixes them all. */
function withPlacings({ draft, ids, situation }: Muster, placings: readonly Placing[]): ScenarioSetup {
  const moved = new Map(placings.map(({ unit, at }) => [unit, at]));
  return mapUnits(draft, (written, { side, index }) => {
    const unit = situation.state.units[ids[side]?.[index] ?? -1];
    const at: Point | undefined = unit && (moved.get(unit.id) ?? (written.at ? undefined : [unit.x, unit.y]));
    return at ? { ...written, at: rounded(at) } : written;
  });
}

/** A picture brings its own field. */
function withPicture(draft: ScenarioSetup, picture: WrittenPicture | undefined): ScenarioSetup {
  if (!picture) return withKey(draft, "map", undefined);
  const { image: _image, ...field } = picture;
  return { ...draft, field, map: picture };
}

interface MusterMapProps extends PartProps {
  /** The counters last picked on the map. */
  readonly picked: readonly number[];
  readonly onPick: (units: readonly number[]) => void;
}

export function MusterMap({ muster, focus, onFocus, picked, onPick }: MusterMapProps): ReactElement {
  const { draft, rules, situation, ids, places, change } = muster;

  const board = useMemo(() => onBoard(situation), [situation]);
  const picture = useMemo(() => pictureOnBoard(draft.map), [draft.map]);
  const terrain = useMemo(() => mappingsIn(draft.terrain), [draft.terrain]);

  // The unit on the desk is always among those selected. With the desk cleared, selecting leaves it so.
  const onDesk = focus.on === "unit" ? ids[focus.side]?.[focus.index] : undefined;
  const selected = onDesk === undefined || picked.includes(onDesk) ? picked : [onDesk];
  const single = selected.length === 1 ? selected[0] : undefined;
  const rings = useMemo(() => (single === undefined ? [] : ringsOnBoard(situation, single)), [situation, single]);
  const reach = useMemo(
    () => (single === undefined || focus.on !== "map" ? null : reachOnBoard(situation, single)),
    [situation, single, focus.on],
  );
  const select = (units: number[]): void => {
    onPick(units);
    const place = places[units[0] ?? -1];
    if (place && focus.on !== "map" && focus.on !== "forecast" && !units.includes(onDesk ?? -1))
      onFocus({ on: "unit", ...place });
  };
  const anyPlaced = unitsIn(draft).some(({ at }) => at !== undefined);
  return (
    <section className="muster-map" aria-label="The ground">
      <Board
        {...board}
        {...{ picture, selected, rings, reach }}
        onSelect={select}
        onPlace={(placings) => change(withPlacings(muster, placings))}
        onPicture={(written) => change(withPicture(draft, written))}
        editing={{
          kinds: rules.terrainKinds,
          written: terrain,
          onChange: (next) => change(withKey(draft, "terrain", next.length > 0 ? next : undefined)),
        }}
      >
        <div className="muster-map-note">
          {anyPlaced ? (
            <Button size="small" onClick={() => change(mapUnits(draft, (unit) => withKey(unit, "at", undefined)))}>
              Draw up in line
            </Button>
          ) : (
            <p>
              {places.length === 0 ? "Units draw up here by themselves." : "Drag the counters, or leave them in line."}
            </p>
          )}
        </div>
      </Board>
    </section>
  );
}
