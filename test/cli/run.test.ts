import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sandtable, scratchFile, scratchFolder } from "../support/cli.ts";

const EXAMPLE = "examples/timelords-worked-example.yaml";

describe("Carlson's worked example gives every number that he prints", () => {
  test("the four strengths", () => {
    expect(sandtable("sheet", EXAMPLE, "--json").json().units).toMatchObject([
      { name: "Swordsmen", side: "Side A", headcount: 100, attackStrength: 58_500, defenseStrength: 140_400 },
      { name: "Gunners", side: "Side B", headcount: 50, attackStrength: 651_406.25, defenseStrength: 41_250 },
    ]);
  });

  test("the volley", () => {
    const words = ["run", EXAMPLE, "--turns", "1", "--dice", "12,6,9,7,7,8,1,2"];
    expect(sandtable(...words).stdout).toMatch(/65\/4 against 6\/14 .* 6d10\+1d6 = 40 .* 26 through.* 86 points/);
    expect(sandtable(...words, "--json").json()).toMatchObject({
      winner: "Side B",
      turns: 1,
      units: [
        { status: "destroyed", impairment: 86 },
        { status: "active", impairment: 0 },
      ],
    });
  });

  test("the failed order", () => {
    expect(sandtable("run", EXAMPLE, "--turns", "1", "--dice", "18,6,5,20", "--json").json()).toMatchObject({
      winner: null,
      units: [
        { status: "active", impairment: 0 },
        { status: "active", impairment: 6, casualties: 0 },
      ],
    });
  });
});

test.each(["ford", "line-6v6"])(
  "the %s example is fought to a victory, alike for one seed and not for another",
  (name) => {
    const account = (seed: string) =>
      sandtable("run", `examples/timelords-${name}.yaml`, "--seed", seed).stdout.replace(/seed \d+/, "");
    expect(account("1")).toMatch(/won the battle in turn \d+\.\n\nAftermath/);
    expect(account("1")).toBe(account("1"));
    expect(account("1")).not.toBe(account("2"));
  },
);

test("new writes a scenario that runs, and never over another file", () => {
  const file = join(scratchFolder(), "war.yaml");
  expect(sandtable("new", file).status).toBe(0);
  expect(sandtable("check", file, "--json").json().warnings).toEqual([]);
  expect(sandtable("run", file, "--seed", "1", "--json").json().ending).toBe("victory");
  expect(sandtable("new", file, "--rules", "palladium")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/already exists/),
  });
  expect(readFileSync(file, "utf8")).toMatch(/rules: timelords/);
});

test.each([
  [["check", "no-such-file.yaml"], /no-such-file.yaml: no such file/],
  [["check", "examples"], /is a folder/],
  [["run", EXAMPLE, "--dice", "21"], /A d20 cannot show 21/],
  [["run", EXAMPLE, "--seed", "soon"], /Give a whole number/],
  [["run", EXAMPLE, "--turns", "0"], /from 1 to 10,000/],
  [["new", "--rules", "paladium"], /did you mean palladium/],
  [["sheet"], /missing required argument/],
])("%j is bad input", (words, message) => {
  const { status, stdout, stderr } = sandtable(...words);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("a key cannot steer the terminal", () => {
  const file = scratchFile("war.yaml", `${readFileSync(EXAMPLE, "utf8")}"\\e[2J": 1\n`);
  const { stderr } = sandtable("check", file);
  expect(stderr).toContain("[2J");
  expect(stderr).not.toContain("\u001B");
});
