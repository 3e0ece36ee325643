import { expect, test } from "vitest";
import { started } from "../../../test/support/battles.ts";
import { bytesOf } from "../../intake/text.ts";
import { Battle } from "../battle.ts";
import { logOf } from "../views/log.ts";

/** Several times as many as are kept in memory. */
const MOVES = 1500;

/** Entry n puts the first unit at x = n. */
function longBattle() {
  const battle = started("timelords-line-6v6");
  for (let n = 1; n <= MOVES; n++) battle.do({ kind: "place", places: [{ unit: 0, at: [n, 0] }] });
  return battle;
}

test("a long battle gives back every moment that it had let go, in any order", () => {
  const battle = Battle.open(bytesOf(longBattle().text()));
  // 7 and 1,500 share no factor, so this visits each entry once.
  const entries = Array.from({ length: MOVES }, (_, index) => ((index * 7) % MOVES) + 1);
  expect(entries.map((entry) => battle.situationAt(entry).state.units[0].x)).toEqual(entries);
  expect(logOf(battle, "gm").map(({ entry }) => entry)).toEqual(entries.toSorted((a, b) => a - b));
  expect(battle.state.units[0].x).toBe(MOVES);
});

test("undo and redo reach moments that were let go, and play goes on from them", () => {
  const battle = longBattle();
  for (let left = 1400; left > 0; left--) battle.do({ kind: "undo" });
  expect(battle.state.units[0].x).toBe(100);
  for (let left = 700; left > 0; left--) battle.do({ kind: "redo" });
  battle.do({ kind: "place", places: [{ unit: 1, at: [5, 5] }] });
  const { units } = Battle.open(battle.text()).state;
  expect([units[0].x, units[1].x]).toEqual([800, 5]);
});
