import { drawUp, fieldFor, findFooting } from "../ground/deployment.ts";
import type { RuleSet } from "../rule-set.ts";
import { fieldSchema } from "./schema.ts";
import { type Conditions, conditionsOf, type Recruit, type ScenarioSetup } from "./setup.ts";
import { isOnField, type State, type Unit } from "../state.ts";

const NO_FIELD = { left: 0, top: 0, width: 1, height: 1 };

/** The state in which a checked scenario begins. */
export function openingState(rules: RuleSet, setup: ScenarioSetup): State {
  const conditions = conditionsOf(setup);
  // The field and the length of a turn may depend on the units, so the setting is settled again once they stand.
  const state = rules.open(rules.settle(conditions, NO_FIELD, []));
  const recruits = setup.sides.flatMap(({ units }, side) => units.map((unit) => ({ side, setup: unit })));
  const given = fieldSchema.optional().parse(conditions.field);
  const drawnUp = enlistAndPlace(rules, state, recruits, given);
  state.setting = rules.settle(conditions, fieldFor(state.units, state.setting.terrain, given), state.units);
  const isStuck = ({ id, x, y }: Unit): boolean => !rules.mobility(state, id).marches.movementCost.canStandAt(x, y);
  if (state.setting.terrain.length > 0) findFootings(rules, state, drawnUp.filter(isStuck));
  return state;
}

/** Adds checked units to a battle under way. */
export function reinforce(rules: RuleSet, state: State, recruits: readonly Recruit[]): void {
  const { field, terrain } = state.setting;
  findFootings(rules, state, enlistAndPlace(rules, state, recruits, field));
  state.setting = { ...state.setting, field: fieldFor(state.units, terrain, field) };
}

/** Puts checked conditions in place of a battle's own. Rulings shape the units' sheets, so those are worked again. */
export function changeConditions(rules: RuleSet, state: State, conditions: Conditions): void {
  const given = fieldSchema.optional().parse(conditions.field) ?? state.setting.field;
  state.setting = rules.settle(conditions, fieldFor(state.units.filter(isOnField), [], given), state.units);
  for (const unit of state.units) if (unit.status !== "removed") rules.refit(state, unit.id, unit.profile.setup);
}

function findFootings(rules: RuleSet, state: State, units: readonly Unit[]): void {
  for (const unit of units) {
    const { movementCost } = rules.mobility(state, unit.id).marches;
    const enemies = state.units.filter((other) => other.side !== unit.side && isOnField(other));
    findFooting(unit, enemies, (x, y) => movementCost.canStandAt(x, y), state.setting.field);
  }
}

/** Gives the units that it chose places for. */
function enlistAndPlace(
  rules: RuleSet,
  state: State,
  recruits: readonly Recruit[],
  field?: State["setting"]["field"],
): Unit[] {
  const first = state.units.length;
  rules.enlist(state, recruits);
  const needsPlace = (id: number): boolean => id >= first && recruits[id - first]?.setup.at === undefined;
  const unplaced = state.units.filter(({ id }) => needsPlace(id));
  const placed = state.units.filter((unit) => !needsPlace(unit.id) && isOnField(unit));
  drawUp(unplaced, placed, state.setting.sides.length, field);
  return unplaced;
}
