import { InputError } from "../../../core/errors.ts";
import { LIMITS } from "../../../core/limits.ts";
import { changeConditions } from "../../../core/setup/opening.ts";
import { changeInWords } from "../../../core/setup/sky.ts";
import { listed } from "../../../core/util/prose.ts";
import type { RuleSet, Situation } from "../../../core/rule-set.ts";
import { type Conditions, valueAt, withKey, type Written } from "../../../core/setup/setup.ts";
import type { State } from "../../../core/state.ts";
import { nameProblems, sizeProblems } from "../../../intake/scenario/cross-checks.ts";
import { problemAt, schemaProblems } from "../../../intake/problems.ts";
import { refuseIfAny } from "./recruits.ts";

/** How many more turns a battle is given when it is resumed at its limit. */
const FURTHER_TURNS = 100;

const FIXED_KEYS = ["rules", "map"];

/** Changes some of a battle's conditions, and says which. */
export function setConditions(rules: RuleSet, state: State, set: Written): string {
  const { conditions: before, sides } = state.setting;
  const wanted = Object.entries(set);
  if (wanted.length === 0) throw new InputError("Name a condition to change");
  const after = wanted.reduce<Written>((data, [key, value]) => withKey(data, key, value), before);
  const fixed = FIXED_KEYS.filter((key) => after[key] !== before[key]);
  if (valueAt(after.sides, "length") !== sides.length) fixed.push("sides");
  refuseIfAny([
    ...fixed.map((key) => problemAt([key], "cannot change once a battle has begun")),
    ...sizeProblems(after),
  ]);
  refuseIfAny([...schemaProblems(rules.conditionsSchema, after), ...nameProblems(after, rules)]);
  putInForce(rules, state, after as Conditions, "turn" in set);
  return listed(wanted.map(([key, value]) => changeInWords(key, value)));
}

export function putInForce(rules: RuleSet, state: State, conditions: Conditions, turnMayChange: boolean): void {
  const { turnSeconds } = state.setting;
  changeConditions(rules, state, conditions);
  // A turn left to suit the field would be worked out afresh, and nightfall must not change its length unasked.
  if (state.setting.turnSeconds !== turnSeconds && !turnMayChange) {
    changeConditions(rules, state, withKey(conditions, "turn", `${turnSeconds} seconds`) as Conditions);
  }
}

export function resume(rules: RuleSet, state: State): void {
  if (state.outcome === null) throw new InputError("The battle has not ended");
  if (state.turn >= state.setting.turnLimit) {
    setConditions(rules, state, { turnLimit: Math.min(state.turn + FURTHER_TURNS, LIMITS.turns) });
  }
  rules.resume(state);
}

/** Whether a battle was only stopped after some turns, short of its own limit. */
export function isPaused({ outcome, turn, setting }: State): boolean {
  return outcome?.kind === "limit" && turn < setting.turnLimit;
}

/** A situation that can be played on from: a paused battle is taken up, and any other is as it was. */
export function unpaused({ rules, state }: Situation): Situation {
  if (!isPaused(state)) return { rules, state };
  const copy = rules.clone(state);
  rules.resume(copy);
  return { rules, state: copy };
}
