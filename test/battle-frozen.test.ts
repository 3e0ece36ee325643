// The files in fixtures/battles were written by an earlier Sandtable. Never write them again: add new ones.
import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { logOf } from "../src/battle/log.ts";
import { result } from "../src/battle/results.ts";
import { openBattleFile, readBattle } from "../src/node/battle-file.ts";
import { RULE_SETS } from "../src/rules/registry.ts";
import { idOf, promptOf } from "./support/battles.ts";
import { scratchFile } from "./support/cli.ts";

const frozen = (name: string) => readBattle(`test/fixtures/battles/${name}.battle`);
const NAMES = ["timelords-mid-roll", "timelords-overridden", "palladium-first-round", "palladium-older-rules"];

describe("with every rule made to throw", () => {
  test.beforeEach(() => {
    for (const rules of RULE_SETS) {
      for (const key of Object.keys(rules).filter((each) => typeof rules[each] === "function")) {
        vi.spyOn(rules, key).mockThrow(new Error("A rule was run"));
      }
    }
    return () => vi.restoreAllMocks();
  });

  test("a battle opens in mid-roll, with the die that was typed", () => {
    const battle = frozen("timelords-mid-roll");
    expect(battle.journal.present.pending?.rolls).toMatchObject([{ total: 12, typed: true }]);
    expect(promptOf(battle)).toMatchObject({ purpose: "Attack Strength", unit: idOf(battle, "Gunners") });
    expect(() => battle.do({ kind: "roll", total: 40 })).toThrow("A rule was run");
  });

  test("a battle opens with the overrides that were made in it", () => {
    const battle = frozen("timelords-overridden");
    expect(battle.state).toMatchObject({
      turn: 2,
      outcome: { kind: "called", winner: 1 },
      setting: { conditions: { light: "dark" } },
    });
    expect(battle.state.units[idOf(battle, "Miners")].profile.headcount).toBe(12);
    expect(battle.state.units[idOf(battle, "Reavers")].visibility).toBe("unknown");
    expect([battle.settings.enemyStrength, battle.journal.present.automatic]).toEqual(["withheld", [6]]);
  });

  test.each(NAMES)("%s can be undone to its opening and redone", (name) => {
    const battle = frozen(name);
    const { present, header } = battle.journal;
    expect([battle.lostLine, present.index > 0]).toEqual([undefined, true]);
    while (battle.journal.present.index > 0) battle.do({ kind: "undo" });
    expect(battle.state).toBe(header.state);
    while (battle.journal.undone.length > 0) battle.do({ kind: "redo" });
    expect(battle.journal.present).toBe(present);
  });
});

test.each(NAMES)("%s can be told, and fought on under today's rules", (name) => {
  const battle = frozen(name);
  expect(logOf(battle, "gm")[0].text).toMatch(/^(Turn|Round) 1$/);
  if (battle.state.outcome) battle.do({ kind: "resume" });
  battle.fightOut();
  expect(result(battle).ending).not.toBeNull();
});

test("the roll that was awaited ends Carlson's example at 86 points", () => {
  const battle = frozen("timelords-mid-roll");
  battle.do({ kind: "roll", total: 40 });
  expect(result(battle).units[0]).toMatchObject({ status: "destroyed", impairment: 86 });
});

test("a battle from older rules has its sheets worked again once, when it is opened for play", () => {
  const file = scratchFile("old.battle", readFileSync("test/fixtures/battles/palladium-older-rules.battle"));
  const { state, revision } = readBattle(file);
  for (let times = 0; times < 2; times++) openBattleFile(file).close();
  const battle = readBattle(file);
  // Those rules kept a unit's doctrine outside its profile. The scenario has the militia defend.
  const militia = idOf(battle, "Militia");
  expect([state.units[militia].profile.doctrine, battle.state.units[militia].profile.doctrine]).toEqual([
    undefined,
    "defend",
  ]);
  expect(battle.state.units.map(({ x, status }) => [x, status])).toEqual(
    state.units.map(({ x, status }) => [x, status]),
  );
  expect(logOf(battle, "gm", { after: revision })).toMatchObject([
    { text: expect.stringContaining("rules have been revised") },
  ]);
});
