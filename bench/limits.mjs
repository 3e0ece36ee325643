// How quickly input past a limit is refused, and how cost grows with size. Each case runs in a process of its own, with
// its heap capped, so that a case which needed more would crash rather than pass.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { zipSync } from "fflate";
import { Battle, fight, forecast, InputError, importArmy, readScenario, report, warnings } from "../dist/index.js";
import { readMapFile } from "../dist/intake/map-file.js";

const HEAP_MB = 512;
const EXAMPLE = readFileSync(new URL("../examples/timelords-worked-example.yaml", import.meta.url), "utf8");
const repeated = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("");

const TROOPS = {
  timelords:
    "leader: { militaryScience: 14 }, troops: [{ count: 5000, speed: 11, skill: 12, armor: 9, weapon: { dv: 14I, range: 60 m, phasesPerAttack: 10 } }]",
  palladium:
    "troops: [{ count: 5000, speed: 14, attacks: 4, mdc: 70, weapons: [{ name: Rifle, damage: 4D6 M.D., range: 2000 ft }] }]",
};

/** Two lines of battle, already in range. */
function armies(rules, units) {
  const side = (name, y) =>
    `  - name: ${name}\n    units:\n${repeated(units / 2, (index) => `      - { name: ${name} ${index}, at: [${index * 150}, ${y}], ${TROOPS[rules]} }\n`)}`;
  return `rules: ${rules}\nturnLimit: 3\nsides:\n${side("North", 0)}${side("South", 180)}`;
}

const scenario = (text) => () => readScenario(text);
const roster = (source) => () => importArmy(source, "palladium");

/** Each makes its input, and returns the work to time. */
const REFUSALS = {
  "scenario of 9 MB": () => scenario("#".repeat(9e6)),
  "nested 100,000 deep": () => scenario("[".repeat(1e5)),
  "aliases that unfold to 9^13": () =>
    scenario(`a0: &a0 [x]\n${repeated(13, (n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]\n`)}`),
  "2,000,000 values": () => scenario(`a: [${"{},".repeat(2e6)}]`),
  "10,002 units": () => scenario(armies("timelords", 10_002)),
  "a billion members": () => scenario(EXAMPLE.replace("count: 50", "count: 1000000000")),
  "5,001 terrain points": () => scenario(`${EXAMPLE}terrain: [{ kind: road, path: [${"[0, 0], ".repeat(5001)}] }]`),
  "a million dice": () => scenario(armies("palladium", 2).replace("4D6", "1000000D6")),
  "picture of 68 MB in a scenario": () =>
    scenario(`${EXAMPLE}map: { image: "data:image/png;base64,${"A".repeat(9e7)}" }`),
  "map file of 101 MB": () => {
    const bytes = new Uint8Array(101e6);
    return () => readMapFile(bytes, "map.png");
  },
  "workbook that unpacks to 100 MB": () => roster(zipSync({ "xl/worksheets/sheet1.xml": new Uint8Array(1e8) })),
  "roster of 100,000 rows": () => roster(`Unit,Count,Spd,Attacks,MDC\n${repeated(1e5, (row) => `U${row},1,1,1,1\n`)}`),
  "a billion trials": () => () => forecast(readScenario(EXAMPLE), { trials: 1e9 }),
};

function growth(rules, units) {
  const text = armies(rules, units);
  return () => {
    const read = readScenario(text);
    warnings(read);
    fight(read, { seed: 1 });
    const battle = Battle.start(read, { seed: 1 });
    battle.do({ kind: "resolve" });
    report(Battle.open(battle.text()));
  };
}

async function measureHere(name, units) {
  const work = units ? growth(name, Number(units)) : REFUSALS[name]();
  const [began, before] = [performance.now(), process.resourceUsage().maxRSS];
  let refused = false;
  try {
    await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refused = true;
  }
  if (refused === Boolean(units)) throw new Error(`${name} was ${refused ? "refused" : "accepted"}`);
  const megabytes = (process.resourceUsage().maxRSS - before) / 1024;
  console.log(JSON.stringify({ milliseconds: performance.now() - began, megabytes }));
}

function measureApart(...words) {
  const flags = [`--max-old-space-size=${HEAP_MB}`, fileURLToPath(import.meta.url)];
  const { milliseconds, megabytes } = JSON.parse(
    execFileSync(process.execPath, [...flags, ...words], { encoding: "utf8" }),
  );
  return `${milliseconds.toFixed(0).padStart(6)} ms ${megabytes.toFixed(0).padStart(5)} MB more`;
}

if (process.argv[2]) await measureHere(process.argv[2], process.argv[3]);
else {
  console.log(`Refusing input past a limit (target: 1,000 ms, in a heap of ${HEAP_MB} MB)`);
  for (const name of Object.keys(REFUSALS)) console.log(`  ${name.padEnd(34)}${measureApart(name)}`);
  console.log("Reading, checking, fighting three turns, saving, reopening and reporting");
  for (const rules of Object.keys(TROOPS)) {
    for (const units of ["200", "2000"])
      console.log(`  ${`${rules}, ${units} units`.padEnd(34)}${measureApart(rules, units)}`);
  }
}
