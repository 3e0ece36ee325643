import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Battle } from "../../../battle/battle.ts";
import { readScenario } from "../../../intake/scenario/scenario.ts";
import { byLabel, chosenOption, optionsFor, stepToFollow, targetsOf } from "./plans.ts";

function begun(example, steps = 1) {
  const battle = Battle.start(readScenario(readFileSync(`examples/${example}.yaml`)), { seed: 1 });
  for (let step = 0; step < steps; step++) battle.do({ kind: "next" });
  return battle;
}

function aimed(battle, plan) {
  const option = chosenOption(optionsFor(battle, plan), plan, battle.rules.step(battle.state));
  return { label: option.label, follows: stepToFollow(battle, option, option.command)?.label };
}

test("an order to the acting unit is carried out at once, and one to any other unit waits", () => {
  // In Carlson's example the gunners (1) act before the swordsmen (0).
  const battle = begun("timelords-worked-example");
  expect(aimed(battle, { unit: 1, target: 0 })).toEqual({ label: "Attack", follows: "Attack" });
  expect(aimed(battle, { unit: 0, target: 1 })).toEqual({ label: "Charge", follows: undefined });
});

test("an attack that is itself the action is not followed by another", () => {
  const battle = begun("palladium-firefight-6v6");
  const { unit, target, label } = battle.rules.step(battle.state);
  expect(aimed(battle, { unit, target })).toEqual({ label, follows: undefined });
});

test("a tap aims at enemies in sight, unless an order asks for friends", () => {
  // At the ford, units 0 to 2 are the villagers, 2 is hidden, and 3 to 5 are the raiders.
  const battle = begun("timelords-ford");
  const targets = (plan) => targetsOf(battle.state, optionsFor(battle, plan), plan).toSorted((a, b) => a - b);
  expect(targets({ unit: 3 })).toEqual([0, 1]);
  expect(targets({ unit: 3, label: "Combine with" })).toEqual([4, 5]);
  expect(targets({ unit: 3, label: "Combine with", target: 4 })).toEqual([4, 5]);
  expect(targets({ unit: 3, label: "Move" })).toEqual([]);
});

test.each(["timelords-ford", "palladium-bridge-raid"])("a label and a target reach every option in %s", (example) => {
  const battle = begun(example, 0);
  let reached = 0;
  while (!battle.state.outcome) {
    for (const { id: unit } of battle.state.units) {
      const options = optionsFor(battle, { unit });
      for (const [label, group] of byLabel(options)) {
        // One with no target among others that have one is picked from the list of targets.
        for (const option of group.filter(({ target }) => target !== undefined || group.length === 1)) {
          expect(chosenOption(options, { unit, label, target: option.target }, battle.rules.step(battle.state))).toBe(
            option,
          );
          reached++;
        }
      }
    }
    battle.do(battle.journal.present.pending ? { kind: "answer", yes: true } : { kind: "next" });
  }
  expect(reached).toBeGreaterThan(100);
});
