// Installs Sandtable as a stranger would, from its tarball and from git, and uses each install. It needs the registry.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";

const FORD = "node_modules/sandtable/examples/timelords-ford.yaml";
const BIN = "node_modules/.bin/sandtable";

const PROGRAM = `
import { type Forecast, forecast, sheets } from "sandtable";
import { readSituation, workerPool } from "sandtable/node";

const situation = readSituation("${FORD}");
const runner = workerPool(2);
const seen: Forecast = await forecast(situation, { trials: 200, seed: 1, runner });
await runner.close();
// @ts-expect-error The types are real, not \`any\`.
void seen.nonsense;
console.log(seen.trials, sheets(situation).length);
`;

const run = (cwd, command, ...words) =>
  execFileSync(command, words, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

async function checkTable(folder) {
  const server = spawn(BIN, ["serve", "my battles", "--port", "0", "--no-open"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [greeting] = await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) });
    const [address] = /http:\/\/\S+/.exec(String(greeting));
    const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(address)).text());
    assert.match((await fetch(new URL(script, address))).headers.get("content-type"), /javascript/);
  } finally {
    server.kill();
    await once(server, "exit");
  }
}

async function checkBrowserBundle(folder) {
  const entry = join(folder, "browser.js");
  writeFileSync(entry, 'export * from "sandtable";');
  const noNode = {
    name: "no-node",
    enforce: "pre",
    resolveId: (id) => assert.doesNotMatch(id, /^(node:|(fs|path|stream|os|crypto|buffer|worker_threads)$)/),
  };
  await build({
    root: folder,
    configFile: false,
    logLevel: "error",
    plugins: [noNode],
    build: { write: false, lib: { entry, formats: ["es"] } },
  });
}

async function checkInstall(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module", "private": true }');
  run(folder, "npm", "install", "--no-audit", "--no-fund", source);

  assert.equal(
    JSON.parse(run(folder, BIN, "forecast", FORD, "--trials", "300", "--threads", "2", "--json")).trials,
    300,
  );
  run(folder, BIN, "print", FORD, "-o", "pack.pdf");
  assert.equal(readFileSync(join(folder, "pack.pdf"), "latin1").slice(0, 5), "%PDF-");
  assert.ok(JSON.parse(readFileSync(join(folder, "node_modules/sandtable/dist/scenario.schema.json"), "utf8")).oneOf);

  const manual = readFileSync("docs/reference/library.md", "utf8").matchAll(/^```js\n([^]*?)^```/gm);
  const programs = {
    "program.ts": PROGRAM,
    ...Object.fromEntries([...manual].map(([, code], n) => [`${n}.ts`, code])),
  };
  for (const [name, code] of Object.entries(programs)) writeFileSync(join(folder, name), code);
  const types = ["--types", "node", "--typeRoots", resolve("node_modules/@types")];
  run(
    folder,
    resolve("node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2023",
    ...types,
    ...Object.keys(programs),
  );
  assert.equal(run(folder, process.execPath, "program.js").trim(), "200 6");

  await checkTable(folder);
  await checkBrowserBundle(folder);
  console.log(`Works: ${source}`);
}

const scratch = mkdtempSync(join(tmpdir(), "sandtable install "));
try {
  const tarball = run(".", "npm", "pack", "--silent", "--pack-destination", scratch).trim().split("\n").at(-1);
  assert.doesNotMatch(run(scratch, "tar", "-tf", tarball), /\.test\.|^package\/(src|test)\//m);
  await checkInstall(join(scratch, "from tarball"), join(scratch, tarball));
  await checkInstall(join(scratch, "from git"), `git+${pathToFileURL(".").href}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
