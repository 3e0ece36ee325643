import type { ScenarioSetup } from "../../core/setup.ts";
import type { Path } from "../../intake/problems.ts";
import type { Place } from "./draft.ts";

/** What the desk beside the roll shows. With the `map` in focus, the desk is cleared away. */
export type Focus =
  | ({ readonly on: "unit"; readonly fresh?: true } & Place)
  | { readonly on: "library"; readonly side: number }
  | { readonly on: "conditions" | "forecast" | "map" };

export function openingFocus({ sides }: ScenarioSetup): Focus {
  const side = sides.findIndex(({ units }) => units.length === 0);
  return side < 0 ? { on: "unit", side: 0, index: 0 } : { on: "library", side };
}

/** The nearest thing that is still there, after a removal or an undo. */
export function within({ sides }: ScenarioSetup, focus: Focus): Focus {
  if (!("side" in focus)) return focus;
  const side = Math.min(focus.side, sides.length - 1);
  const units = sides[side]?.units.length ?? 0;
  if (focus.on === "library" || units === 0) return { on: "library", side };
  return { ...focus, side, index: Math.min(focus.index, units - 1) };
}

/** Where a remark on this part of a scenario is shown. */
export function focusFor([first, side, third, index]: Path): Focus {
  if (first !== "sides" || third !== "units") return { on: "conditions" };
  return index === undefined
    ? { on: "library", side: Number(side) }
    : { on: "unit", side: Number(side), index: Number(index) };
}

export function keyOf(focus: Focus): string {
  return focus.on === "unit" ? `unit ${focus.side} ${focus.index}` : focus.on;
}
