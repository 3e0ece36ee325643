// `npm run bench` runs every part in this folder, each in its own process; `npm run bench -- forecast map` only those.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";

const NOT_PARTS = ["index", "yardstick"];

const parts = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(".mjs"))
  .map((file) => file.slice(0, -".mjs".length))
  .filter((name) => !NOT_PARTS.includes(name));
const asked = process.argv.slice(2);

const unknown = asked.filter((name) => !parts.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is called ${unknown.join(" or ")}: choose from ${parts.join(", ")}`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
for (const part of asked.length > 0 ? asked : parts) {
  console.log(`\n== ${part} ==`);
  const file = fileURLToPath(new URL(`${part}.mjs`, import.meta.url));
  if (spawnSync(process.execPath, [file], { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
