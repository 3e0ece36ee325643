import { expect, test } from "vitest";
import { addArmy } from "./join.ts";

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

const twoSides = (south) => ({
  ...EMPTY,
  sides: [
    { name: "Realm", units: [unit("Foot"), unit("Horse")] },
    { name: "South", units: south },
  ],
});

test.each([
  ["with no side, while the enemy is chosen", undefined],
  ["after its side was renamed", "North"],
])("an army imported again %s is known, and its new unit joins it", (_, side) => {
  const army = armyOf([side, unit("Foot")], [side, unit("Horse", 8)], [side, unit("Guns")]);
  const joined = addArmy(twoSides([unit("Orcs")]), army, { usualSide: "South" });
  expect(roll(joined)).toEqual(["Realm: Foot, Horse, Guns", "South: Orcs"]);
  expect(joined.changes).toEqual([{ name: "Horse", what: ["count: 10 → 8"] }]);
});

test("a unit that has changed sides is not added again", () => {
  const scenario = twoSides([unit("Turncoats", 7)]);
  expect(addArmy(scenario, armyOf(["Realm", unit("Foot")], ["Realm", unit("Turncoats", 7)])).scenario).toEqual(
    scenario,
  );
});

test("units that the roster has lost go only when that is asked for", () => {
  const [scenario, army] = [twoSides([unit("Orcs")]), armyOf(["Realm", unit("Foot")])];
  expect(addArmy(scenario, army, { existing: "replace" })).toMatchObject({ scenario, absent: ["Horse"] });
  expect(roll(addArmy(scenario, army, { existing: "replace", removeAbsent: true }))).toEqual([
    "Realm: Foot",
    "South: Orcs",
  ]);
});

test("replacing keeps what the sheet has no column for, and clears what it leaves blank", () => {
  const before = {
    name: "Foot",
    leader: { name: "Aldric", mlsc: 9 },
    troops: [{ count: 9, av: 3, notes: "Veterans" }],
  };
  const mentions = [
    { of: "unit", key: "leader.mlsc" },
    { of: "group", key: "count" },
    { of: "group", key: "av" },
  ];
  const army = { ...armyOf([undefined, { ...unit("Foot"), leader: { mlsc: 12 } }]), mentions };
  expect(
    addArmy({ ...EMPTY, sides: [{ name: "A", units: [before] }] }, army, { existing: "replace" }).scenario.sides[0]
      .units,
  ).toEqual([{ name: "Foot", leader: { name: "Aldric", mlsc: 12 }, troops: [{ count: 10, notes: "Veterans" }] }]);
});
