// How long the import command takes over a 10,000-row roster, start-up included. Run `npm run build` first.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import writeXlsxFile from "write-excel-file/node";

const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const ROWS = 10_000;
const RUNS = 5;
const TARGET_SECONDS = 2;

const header = "Side,Unit,Troops,Count,Spd,Attacks,Initiative,HP,SDC,MDC,Weapon,Damage,Range,Payload".split(",");
const rows = Array.from({ length: ROWS }, (_, row) => [
  row < ROWS / 2 ? "North" : "South",
  `Company ${row + 1}`,
  `Squad ${row + 1}`,
  1 + (row % 97),
  8 + (row % 13),
  2 + (row % 5),
  row % 3,
  15 + (row % 20),
  20 + (row % 31),
  30 + (row % 61),
  `Rifle mark ${row % 50}`,
  `${1 + (row % 6)}D6+${row % 7} M.D.`,
  `${400 + (row % 900)} ft`,
  `${10 + (row % 40)} shots`,
]);

const folder = mkdtempSync(join(tmpdir(), "sandtable-bench-"));
const [csv, xlsx] = ["roster.csv", "roster.xlsx"].map((name) => join(folder, name));
writeFileSync(csv, [header, ...rows].join("\r\n"));
await writeXlsxFile([header, ...rows]).toFile(xlsx);

function secondsFor(...words) {
  const start = performance.now();
  const command = [MAIN, "import", ...words, "--rules", "palladium"];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8", maxBuffer: 1e8 });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0 || stdout.match(/Squad \d+/g)?.length !== ROWS) throw new Error(`The import fell short: ${stderr}`);
  return seconds;
}

try {
  console.log(`${ROWS} rows, each a unit; the median of ${RUNS} runs; target under ${TARGET_SECONDS} s`);
  const cases = { "CSV to YAML": [csv], "CSV to JSON": [csv, "--json"], "xlsx to YAML": [xlsx] };
  for (const [name, words] of Object.entries(cases)) {
    const times = Array.from({ length: RUNS }, () => secondsFor(...words)).sort((a, b) => a - b);
    console.log(`${name.padEnd(13)} ${times[RUNS >> 1].toFixed(2)} s (fastest ${times[0].toFixed(2)} s)`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
