// No battle here gets past its opening, so every figure is a plain count of heads.
import { describe, expect, test } from "vitest";
import { Campaign } from "../../src/index.ts";
import { GAMES, kit, named } from "../support/games.ts";

const fit = ({ roll }) => Object.fromEntries(roll.units.map((unit) => [`${unit.side} ${unit.name}`, unit.fit]));
const heroes = ({ roll }) => roll.characters.map(({ name, unit }) => `${name} of ${unit}`).sort();
const names = ({ sides }) => sides.map(({ units }) => units.map(({ name }) => name));

describe.each(GAMES)("in %s", (game) => {
  const { unit, scenario, start } = kit(game);
  const pikes = unit("Pikes", 100, { count: 21, characters: [{ name: "Vera" }] });
  const [sappers, orcs] = [unit("Sappers", 200, { count: 8 }), unit("Orcs", 900, { count: 30 })];
  const war = Campaign.start("War", game).withBattle(start(scenario({ units: [pikes, sappers] }, { units: [orcs] })));
  const books = { "West Pikes": 20, "West Sappers": 8, "East Orcs": 30 };

  /** Marches, lets the GM edit the scenario, and enters its battle. */
  function after(units, edit, into?) {
    const marched = war.march({ title: "The pass", units, into });
    const draft = structuredClone(marched.scenario);
    edit(draft.sides[0].units, draft);
    return marched.campaign.withBattle(start(draft));
  }

  test("a prepared scenario loses its copy of a unit that stays in camp, and the objective that names it", () => {
    const west = { units: [pikes, unit("Sappers", 200, { count: 13 })], objectives: [{ protect: "Sappers" }] };
    const into = scenario(west, { units: [orcs] });
    const marched = war.march({ title: "The pass", units: ["Pikes", "Orcs"], into });
    expect(names(marched.scenario)).toEqual([["Pikes"], ["Orcs"]]);
    expect(marched.remarks.at(-1)).toMatch(/left out.*Sappers/);
    expect(fit(marched.campaign.withBattle(start(marched.scenario)))).toEqual(books);
  });

  test("an enemy in a prepared scenario is not our unit of that name, whether ours marches or not", () => {
    const into = scenario({ units: [] }, { units: [unit("Sappers", 800, { count: 13 }), unit("Pikes", 900)] });
    expect(fit(after(["Pikes"], () => {}, into))).toEqual({ ...books, "East Sappers 2": 13, "East Pikes 2": 25 });
  });

  test("a namesake written in after the march is other troops, and the GM is told", () => {
    const next = after(["Pikes", "Orcs"], (west) => west.push(unit("Sappers", 200, { count: 13 })));
    expect(fit(next)).toEqual({ ...books, "West Sappers 2": 13 });
    expect(next.battles[1].remarks).toEqual([expect.stringContaining("is now Sappers 2")]);
  });

  test("a unit that comes from camp in mid-battle is not counted twice", () => {
    const marched = war.march({ title: "The pass", units: ["Pikes", "Orcs"] });
    const battle = start(marched.scenario);
    battle.do({ kind: "reinforce", side: 0, units: [sappers] });
    expect(fit(marched.campaign.withBattle(battle))).toEqual(books);
  });

  test("a unit, its hero, its side and the battle may all be renamed after the march", () => {
    const next = after(["Pikes", "Orcs"], ([own], draft) => {
      [own.name, own.characters[0].name, draft.sides[0].name, draft.title] = ["Guard", "Lady V", "Realm", "Red day"];
    });
    expect(fit(next)).toEqual({ "West Guard": 20, "West Sappers": 8, "East Orcs": 30 });
    expect(heroes(next)).toEqual(["Lady V of Guard"]);
  });

  test("two units may swap names", () => {
    const next = after(["Pikes", "Sappers", "Orcs"], ([one, other]) => {
      [one.name, other.name] = [other.name, one.name];
    });
    expect(fit(next)).toEqual({ ...books, "West Pikes": 8, "West Sappers": 20 });
  });

  test("a renamed unit still takes the place that a prepared scenario keeps under its old name", () => {
    const renamed = after(["Pikes", "Orcs"], ([own]) => (own.name = "Guard"));
    const into = scenario({ units: [unit("Pikes", 333)] }, { units: [unit("Wolves", 900)] });
    const { sides } = renamed.march({ title: "Again", units: ["Guard"], into }).scenario;
    expect(sides[0].units).toMatchObject([{ name: "Guard", at: [333, 500], troops: [{ count: 21 }] }]);
  });

  test("a unit taken out of the scenario is back in camp, and the scenario's own twin of it is new", () => {
    const into = scenario({ units: [unit("Militia", 300, { count: 8 })] }, { units: [orcs] });
    const next = after(
      ["Pikes", "Sappers", "Orcs"],
      (west) => west.splice(west.indexOf(named(west, "Sappers")), 1),
      into,
    );
    expect(fit(next)).toEqual({ ...books, "West Militia": 8 });
    expect(named(next.roll.units, "Sappers").away).toBeNull();
  });

  test("two armies reach one battle in two marches", () => {
    const first = war.march({ title: "The pass", units: ["Pikes"] });
    expect(() => first.campaign.march({ title: "The pass", units: ["Orcs"] })).toThrow("already marched");
    const second = first.campaign.march({
      title: "The pass",
      units: ["Orcs"],
      into: first.scenario,
      join: "The enemy",
    });
    const next = second.campaign.withBattle(start(second.scenario));
    expect([fit(next), heroes(next)]).toEqual([books, ["Vera of Pikes"]]);
  });

  test("in a battle that no march led to, an enemy's namesake is not ours", () => {
    const battle = start(scenario({ units: [pikes] }, { units: [unit("Sappers", 900, { count: 13 })] }));
    const next = war.withBattle(battle);
    expect(fit(next)).toEqual({ ...books, "East Sappers 2": 13 });
    expect(JSON.stringify(next.do({ kind: "reward", unit: "Sappers 2" }).chronicle("West"))).not.toContain("Sappers 2");
  });

  test("two characters of one name are both kept", () => {
    const twins = scenario({ units: [pikes] }, { units: [{ ...orcs, characters: [{ name: "Vera" }] }] });
    expect(heroes(Campaign.start("War", game).withBattle(start(twins)))).toEqual(["Vera 2 of Orcs", "Vera of Pikes"]);
  });
});
