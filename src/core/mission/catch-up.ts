// What follows from any step or override, whichever game made it: climbing, falling, boarding, riding, getting away, and cues set off.
import { triggerCues } from "./triggers.ts";
import { type MissionRules } from "../rule-set.ts";
import type { CommonEvent } from "../events.ts";
import { isInPlay, type State, type Unit } from "../state.ts";
import { climb, followBreach } from "../structures/garrisons.ts";
import type { Table } from "../table.ts";
import { followWard } from "./heirs.ts";
import { isPartOf } from "./names.ts";
import { isAtWayOut } from "./places.ts";
import { ride, runErrand } from "./transports.ts";

/** Doing it twice changes nothing, so a game calls it too, before it judges the battle. */
export function catchUp<S extends State>(rules: MissionRules<S>, state: S, table: Table<CommonEvent>): void {
  if (!state.mission) return;
  for (const unit of state.units) {
    if (!unit.errand && unit.atop === null) continue;
    followBreach(rules, state, unit, table);
    climb(rules, state, unit, false, table);
    runErrand(rules, state, unit, table);
  }
  for (const unit of state.units) ride(rules, state, unit, table);
  for (const objective of state.mission.objectives) {
    if (objective.kind !== "escape" || objective.status === "failed") continue;
    for (const unit of state.units) {
      if (!isPartOf(unit, objective.unit) || !canLeave(unit) || !isAtWayOut(state, unit, objective)) continue;
      table.log?.record({ kind: "escaped", unit: unit.id });
      unit.status = "escaped";
      for (const passenger of state.units) ride(rules, state, passenger, table);
    }
  }
  // Last, since a ward may have gone with its carrier, or got away, just now.
  for (const unit of state.units) followWard(state, unit);
  triggerCues(rules, state);
}

/** One that fled by the right edge has got away all the same. */
const canLeave = (unit: Unit): boolean => unit.status === "fled" || (isInPlay(unit) && unit.status !== "reserve");
