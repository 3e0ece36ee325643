// How far four heroes move an even TimeLords battle of four units a side, by how brave they are.
import { checkScenario, forecast } from "../dist/index.js";
import { exampleScenario } from "../test/support/at-the-table.mjs";

const TRIALS = 4000;
const line = exampleScenario("timelords-line-6v6");

async function chance(preset, heroes) {
  const sides = line.sides.map((side, index) => ({
    ...side,
    units: line.sides[0].units.slice(0, 4).map((unit, place) => ({
      ...unit,
      name: `${side.name} ${place + 1}`,
      at: [unit.at[0], side.units[0].at[1]],
      ...(index === 0 && heroes && { characters: [{ name: `Hero ${place + 1}`, armor: 8, ...heroes(place) }] }),
    })),
  }));
  const { sides: found } = await forecast(checkScenario({ ...line, preset, sides }), { trials: TRIALS, seed: 1 });
  return (100 * found[0].wins) / TRIALS;
}

const DEEDS = ["inspire", "rally", "strike", "shield"];
for (const preset of ["as-written", "fair"]) {
  const even = await chance(preset);
  console.log(`${preset}: ${even.toFixed(1)}% with no heroes. Points gained, cowardly to self-sacrifice:`);
  for (const deed of [...DEEDS, "one of each"]) {
    const gains = [];
    for (const participation of [1, 2, 3, 4, 5, 6])
      gains.push(
        (await chance(preset, (place) => ({ participation, deed: DEEDS.includes(deed) ? deed : DEEDS[place] }))) - even,
      );
    console.log(`  ${deed.padEnd(12)}${gains.map((gain) => gain.toFixed(0).padStart(5)).join("")}`);
  }
}
