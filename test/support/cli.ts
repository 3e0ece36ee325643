import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const MAIN = resolve("dist/cli/main.js");

/** Runs the built command line, as a user would. */
export function sandtable(...words: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...words], {
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

/** A folder that lasts for one test. Its name has a space, as users' folders do. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "sandtable test "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(name: string, content: string | Uint8Array) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, content);
  return file;
}
