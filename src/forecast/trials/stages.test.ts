import { expect, test } from "vitest";
import { kit } from "../../../test/support/games.ts";
import { checkScenario } from "../../intake/scenario/scenario.ts";
import { advise } from "../advise.ts";
import { balance } from "../balance/balance.ts";

const { unit, scenario } = kit("palladium");
// Whoever shoots first wins, so to wait is to lose, and numbers never matter.
const duel = checkScenario(
  scenario(
    { units: [unit("A", 100, { deadly: true })] },
    { units: [unit("B", 120, { deadly: true })] },
    { rulings: { returnFire: false } },
  ),
);

test("advice drops a clearly worse order after the first stage, unless it was told how many trials to fight", async () => {
  const holdFire = async (options) =>
    (await advise(duel, "A", { seed: 1, ...options })).orders.find(({ label }) => label.endsWith("hold fire"));
  expect(await holdFire({})).toMatchObject({ verdict: "worse", trials: 125 });
  expect(await holdFire({ trials: 400 })).toMatchObject({ verdict: "worse", trials: 400 });
});

test("balance gives all its trials only to the count that the answer rests on, and widens its intervals for looking early", async () => {
  const { curve, count } = await balance(duel, { unit: "A" }, { seed: 1 });
  const full = curve.filter(({ trials }) => trials === 2000);
  expect([count, full.map((point) => point.count)]).toEqual([25, [25]]);
  // Five looks: z is 2.576, and not 1.96.
  expect(full[0].chance.high - full[0].chance.low).toBeCloseTo(2 * 2.576 * Math.sqrt(0.25 / 2000), 3);
});
