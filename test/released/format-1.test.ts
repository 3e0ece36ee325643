// The files in fixtures/format-1 are what users have stored. Never change them: every release must read them alike.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkScenario, fight, readScenario, result, sheets } from "../../src/index.ts";
import { checkLibrary, unitFrom } from "../../src/intake/library.ts";

const stored = (name: string) => readFileSync(`test/fixtures/format-1/${name}`, "utf8");

test("a TimeLords scenario", () => {
  const scenario = readScenario(stored("timelords.yaml"));
  // Guards: firepower 20 and 5 points down, so 200,000 × 0.75 and 50,000 × 2 × 1.5 × 0.75. Kites are under flares.
  expect(sheets(scenario)).toMatchObject([
    { name: "Guards", attackStrength: 150_000, defenseStrength: 112_500 },
    { name: "Porters", attackStrength: 5_000 },
    { name: "Kites", attackStrength: 100_000, defenseStrength: 30_000 },
  ]);
  expect(result(scenario).characters).toMatchObject([{ name: "Oda", condition: "wounded" }]);
  expect(result(fight(scenario, { seed: 1 })).ending).toBeOneOf(["victory", "draw"]);
});

test("a Palladium scenario", () => {
  const scenario = readScenario(stored("palladium.yaml"));
  // Mean damage × carriers / 100: 7 × 4 for the pistol and for 2D6 of Flare; 10.5 × 2 and 21 × 2 for the gun.
  const points = (...each: number[]) => each.map((value) => ({ points: expect.closeTo(value) }));
  expect(sheets(scenario)).toMatchObject([
    {
      name: "Adepts",
      ppe: 100,
      defensePoints: { hp: 0.8, sdc: 1, mdc: 1 },
      offense: points(0.28, 0.28),
      skills: { Tracking: 45 },
    },
    { name: "Wings", metersPerRound: expect.closeTo(402.336), offense: points(0.21, 0.42) },
  ]);
  expect(result(fight(scenario, { seed: 1 })).ending).toBeOneOf(["victory", "draw"]);
});

test.each([
  ["timelords", { headcount: 20, attackStrength: 20 * 20 * 10 * 10 }],
  ["palladium", { headcount: 10, defensePoints: { mdc: 4.5 } }],
])("a troop library's %s troop", (rules, sheet) => {
  const entry = checkLibrary(JSON.parse(stored("troops.json"))).troops.find((each) => each.rules === rules);
  const sides = ["Red", "Blue"].map((name) => ({ name, units: [{ ...unitFrom(entry), name }] }));
  expect(sheets(checkScenario({ rules, sides }))[0]).toMatchObject(sheet);
});
