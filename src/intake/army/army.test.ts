import { expect, test } from "vitest";
import { addArmy } from "./army.ts";

const unit = (name, count = 10) => ({ name, troops: [{ count }] });
const armyOf = (...units) => ({
  units: units.map(([side, it]) => ({ side, unit: it })),
  remarks: [],
  columns: [],
  sheets: [],
});
const roll = ({ scenario }) =>
  scenario.sides.map(({ name, units }) => `${name}: ${units.map((it) => it.name).join(", ")}`);
const EMPTY = { rules: "palladium", sides: [] };
const NORTH = { ...EMPTY, sides: [{ name: "North", units: [{ ...unit("Guard"), at: [1, 2] }] }] };

test("importing twice changes nothing, even where a unit had to be renamed", () => {
  const army = armyOf(["North", unit("Archers")], ["South", unit("Archers")]);
  const once = addArmy(EMPTY, army);
  expect(roll(once)).toEqual(["North: Archers", "South: Archers (South)"]);
  expect(addArmy(once.scenario, army)).toMatchObject({
    scenario: once.scenario,
    existing: ["Archers", "Archers (South)"],
  });
});

test("a unit that is replaced keeps its place, and one added again is numbered", () => {
  const army = armyOf([undefined, unit("GUARD", 5)]);
  expect(addArmy(NORTH, army, { existing: "replace" }).scenario.sides[0].units).toEqual([
    { ...unit("Guard", 5), at: [1, 2] },
  ]);
  expect(roll(addArmy(NORTH, army, { existing: "add" }))).toEqual(["North: Guard, GUARD 2"]);
});

test("units that name no side form a new one, unless told which", () => {
  const army = armyOf([undefined, unit("Foot")], [undefined, unit("Horse")]);
  expect(roll(addArmy(NORTH, army))).toEqual(["North: Guard", "Side 1: Foot, Horse"]);
  expect(roll(addArmy(NORTH, army, { side: "north" }))).toEqual(["North: Guard, Foot, Horse"]);
});

test("empty sides give way to the roster's own", () => {
  const blank = { ...EMPTY, sides: ["Blue", "Red"].map((name) => ({ name, units: [] })) };
  expect(roll(addArmy(blank, armyOf(["South", unit("Foot")], ["Blue", unit("Horse")])))).toEqual([
    "Blue: Horse",
    "South: Foot",
  ]);
});

test("an army with an error is never added", () => {
  expect(() => addArmy(EMPTY, { ...armyOf(), remarks: [{ kind: "error", message: "row 2" }] })).toThrow("row 2");
});
