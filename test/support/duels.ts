// Palladium battles simple enough to forecast by hand.
import { checkScenario } from "../../src/intake/scenario/scenario.ts";

/** Ten members with 100 MDC each have 10 Defense Points. Their one shot a round, 707 points, kills any such squad. */
export function squad(name: string, troop: object = {}, unit: object = {}) {
  const weapons = [{ name: "Cannon", damage: "1D10x1000 M.D.", range: "1 mile" }];
  return { name, troops: [{ count: 10, speed: 10, attacks: 1, mdc: 100, weapons, ...troop }], ...unit };
}

export const armedWith = (damage: string) => ({ weapons: [{ name: "Gun", damage, range: "1 mile" }] });

/** With no dying strike, whoever lands a killing shot first has won. */
export function duel(west: object | object[], east: object | object[], more: object = {}) {
  return checkScenario({
    rules: "palladium",
    rulings: { returnFire: false },
    sides: [
      { name: "West", units: [west].flat() },
      { name: "East", units: [east].flat() },
    ],
    ...more,
  });
}

/** A bonus that no d20 can make up. */
export const ALWAYS_FIRST = { initiative: 25 };
