import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { readScenario } from "../../src/intake/scenario/scenario.ts";
import { MAIN, scratchFolder } from "../support/cli.ts";

const PAGES = [
  "README.md",
  ...readdirSync("docs", { recursive: true, encoding: "utf8" }).map((name) => join("docs", name)),
].filter((page) => page.endsWith(".md"));

const textOf = (page: string) => readFileSync(page, "utf8");

function examples(language: string) {
  const fenced = new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm");
  return PAGES.flatMap((page) =>
    [...textOf(page).matchAll(fenced)].map(([, code], index) => ({ page, number: index + 1, code })),
  );
}

test.each(examples("yaml").filter(({ code }) => /^sides:/m.test(code)))(
  "$page: scenario $number is valid",
  ({ code }) => {
    expect(readScenario(code).state.units.length).toBeGreaterThan(1);
  },
);

test.each(examples("js"))("$page: program $number prints what its comments say", ({ code }) => {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "--eval", code], {
    encoding: "utf8",
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  for (const [, promised] of code.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm))
    expect(stdout.split("\n")).toContain(promised);
});

test.each(examples("sh").filter(({ code }) => code.startsWith("sandtable ")))(
  "$page: commands $number succeed",
  ({ code }) => {
    const cwd = scratchFolder();
    cpSync("examples", join(cwd, "examples"), { recursive: true });
    const script = `sandtable() { "$NODE" "$MAIN" "$@"; }\n${code}`;
    const env = { ...process.env, NODE: process.execPath, MAIN };
    const { status, stderr } = spawnSync("bash", ["-ec", script], { cwd, env, encoding: "utf8" });
    expect(status, stderr).toBe(0);
  },
);

test.each(PAGES)("%s: every link leads somewhere", (page) => {
  const anchorsIn = (file: string) =>
    [...textOf(file).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replaceAll(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, path, anchor]) => {
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
