import { spawnSync } from "node:child_process";
import { MAIN } from "./cli.ts";

/** Runs `sandtable play` with these lines piped in. */
export function play(words: string[], lines: string[], cwd?: string) {
  const input = lines.map((line) => `${line}\n`).join("");
  return spawnSync(process.execPath, [MAIN, "play", ...words], { input, cwd, encoding: "utf8" });
}
