import { expect, test } from "vitest";
import { playUntil, promptOf, started, doFromSeat, withCode } from "../../../test/support/battles.ts";
import { logOf } from "../views/log.ts";
import { unitDetail } from "../views/unit-views.ts";
import { viewOf } from "../views/view.ts";

test("an order and the step that carries it out are undone together, and are the GM's alone to join", () => {
  const battle = started("timelords-worked-example");
  playUntil(battle, () => viewOf(battle, "gm").step.phase === "action");
  const { state } = battle;
  const { unit } = viewOf(battle, "gm").step;
  const { command } = unitDetail(battle, "gm", unit).options.find(({ attack }) => attack);
  const both = { kind: "act", command, next: true } as const;
  expect(() => doFromSeat(battle, { units: [unit], characters: [] }, both)).toThrow(withCode("not-yours"));
  battle.do(both);
  expect(viewOf(battle, "gm").step.unit).not.toBe(unit);
  battle.do({ kind: "undo" });
  expect(battle.state).toBe(state);
});

test("a question shows the GM the attack and the wound that a yes would bring", () => {
  const battle = started("palladium-firefight-6v6");
  for (const { id, profile } of battle.state.units) {
    battle.do({ kind: "edit", unit: id, setup: { ...profile.setup, characters: [{ name: `Hero ${id}` }] } });
  }
  playUntil(battle, () => promptOf(battle)?.kind === "question");
  const { who, ifYes } = viewOf(battle, "gm").pending;
  const { revision } = battle;
  expect(ifYes.length).toBeGreaterThan(1);
  expect(ifYes.at(-1).text).toContain(who);
  expect(viewOf(battle, "screen").pending).toBeNull();
  playUntil(battle, () => !promptOf(battle));
  const told = logOf(battle, "gm", { after: revision }).map(({ text }) => text);
  expect(told).toEqual(expect.arrayContaining(ifYes.map(({ text }) => text)));
});
