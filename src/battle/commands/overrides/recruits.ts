// Units written or rewritten in mid-battle are held to the same checks as a scenario's.
import { InputError, itemAt, type Problem } from "../../../core/errors.ts";
import { LIMITS } from "../../../core/limits.ts";
import { reinforce } from "../../../core/setup/opening.ts";
import { figure, quoted } from "../../../core/util/prose.ts";
import type { RuleSet } from "../../../core/rule-set.ts";
import { openingVisibility } from "../../../core/setup/schema.ts";
import type { UnitSetup, Written } from "../../../core/setup/setup.ts";
import { listedUnits, type State, type Unit, type Visibility } from "../../../core/state.ts";
import { orderProblems } from "../../../intake/scenario/cross-checks.ts";
import { problemAt, schemaProblems } from "../../../intake/problems.ts";
import { isSame } from "../../../core/util/changes.ts";

export function editUnit(rules: RuleSet, state: State, unit: Unit, setup: Written): void {
  const others = listedUnits(state).filter(({ id }) => id !== unit.id);
  // A player may have named a detachment like an enemy that they could not know of.
  const isRenamed = nameOf(setup) !== unit.profile.name;
  const taken = others.map(({ profile }) => profile.name);
  const names = [...taken, nameOf(setup)];
  // The order that a unit began with may name one that has since left.
  const sameOrder = isSame(setup.order, unit.profile.setup.order);
  refuseIfAny([
    ...unitProblems(rules, setup, isRenamed ? names : []),
    ...(sameOrder ? [] : orderProblems(setup, names, rules)),
  ]);
  const visibilityIn = (written: Written): Visibility => openingVisibility(rules.unitSchema.parse(written) as Written);
  const [was, is] = [visibilityIn(unit.profile.setup), visibilityIn(setup)];
  rules.refit(state, unit.id, setup as UnitSetup);
  // An ambush that has been sprung stays so, unless the edit is about that.
  if (is !== was) itemAt(state.units, unit.id).visibility = is;
}

export function addUnits(rules: RuleSet, state: State, side: number, setups: readonly Written[]): Unit[] {
  const first = state.units.length;
  if (first + setups.length > LIMITS.units) {
    throw new InputError(`${figure(first + setups.length)} units is past the limit of ${figure(LIMITS.units)}`);
  }
  const names = [...listedUnits(state).map(({ profile }) => profile.name), ...setups.map(nameOf)];
  refuseIfAny(
    setups.flatMap((setup, index) =>
      [...unitProblems(rules, setup, names), ...orderProblems(setup, names, rules)].map(
        (problem): Problem => ({ ...problem, path: [index, ...(problem.path ?? [])] }),
      ),
    ),
  );
  const recruits = setups.map((setup) => ({ side, setup: setup as UnitSetup }));
  reinforce(rules, state, recruits);
  return state.units.slice(first);
}

const nameOf = ({ name }: Written): string =>
  typeof name === "string" || typeof name === "number" ? String(name).trim() : "";

/** `names` includes the unit's own. */
function unitProblems(rules: RuleSet, setup: Written, names: readonly string[]): Problem[] {
  const name = nameOf(setup);
  const taken = name !== "" && names.filter((other) => other.toLowerCase() === name.toLowerCase()).length > 1;
  return [
    ...schemaProblems(rules.unitSchema, setup),
    ...(taken ? [problemAt(["name"], `another unit is already called ${quoted(name)}: number them`)] : []),
  ];
}

export function refuseIfAny(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new InputError(problems);
}
