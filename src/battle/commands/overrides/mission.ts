// The GM's word on objectives and reserves.
import { concerns } from "../../../core/mission/subjects.ts";
import { InputError } from "../../../core/errors.ts";
import { type CommonEvent, namesIn } from "../../../core/events.ts";
import { catchUp } from "../../../core/mission/catch-up.ts";
import type { ObjectiveStatus } from "../../../core/mission/mission.ts";
import { objectiveEvent, setObjective } from "../../../core/mission/objectives.ts";
import { arrive } from "../../../core/mission/reserves.ts";
import { aimInWords } from "../../../core/mission/wording.ts";
import type { RuleSet } from "../../../core/rule-set.ts";
import type { State, Unit } from "../../../core/state.ts";
import { RunningTable } from "../../../core/table.ts";
import { knownUnit } from "../known.ts";

export function declare(
  rules: RuleSet,
  state: State,
  index: number,
  status: ObjectiveStatus,
): [label: string, events: CommonEvent[]] {
  const objective = state.mission?.objectives[index];
  if (!objective) throw new InputError(`There is no objective ${index} in this battle`);
  setObjective(state, index, status);
  return [
    `${aimInWords(objective, namesIn(state), rules.turnName)}: ${status}`,
    [objectiveEvent({ ...objective, status })],
  ];
}

export function bringOn(state: State, ids: readonly number[]): CommonEvent[] {
  const table = new RunningTable<CommonEvent>(0);
  for (const unit of ids.map((id) => knownUnit(state, id))) {
    if (unit.status !== "reserve") throw new InputError(`${unit.profile.name} is not in reserve`);
  }
  for (const id of ids) arrive(state, knownUnit(state, id), table);
  return table.events;
}

/** What an override sets off: passengers follow their carrier, or leave its wreck. None of it takes a roll. */
export function consequences(rules: RuleSet, state: State): CommonEvent[] {
  const table = new RunningTable<CommonEvent>(0);
  catchUp(rules, state, table);
  return table.events;
}

export function isNamedByObjective(state: State, unit: Unit): boolean {
  return state.mission?.objectives.some((objective) => !objective.settled && concerns(state, objective, unit)) === true;
}
