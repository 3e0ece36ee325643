import { expect, test } from "vitest";
import { checkScenario } from "../../intake/scenario/scenario.ts";
import { lateReserves } from "./late-reserves.ts";

const unit = (name, arrives?) => ({ name, arrives, troops: [{ count: 10, speed: 12, attacks: 2, hp: 20 }] });
const situation = checkScenario({
  rules: "palladium",
  sides: [
    { name: "Blue", units: [unit("Guards", 1), unit("Scouts", 4), unit("Horse", 5), unit("Guns", 5)] },
    { name: "Red", units: [unit("Raiders", 1)] },
  ],
});
const counts = [
  { value: 3, trials: 50 },
  { value: 4, trials: 30 },
  { value: 5, trials: 20 },
];
const forecast = { trials: 100, unfinished: 0, turns: { mean: 3.7, low: 3, median: 3, high: 5, counts } };

test("reserves that miss more than half of the battles are named", () => {
  expect(lateReserves(situation, forecast)).toEqual([
    "Horse and Guns may come too late: 80% of these battles are over before round 5.",
  ]);
});

test("a battle that was cut short is not counted as over", () => {
  expect(lateReserves(situation, { ...forecast, unfinished: 30 })).toEqual([]);
});
