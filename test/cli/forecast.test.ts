import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { MAIN, sandtable, scratchFile, scratchFolder } from "../support/cli.ts";
import { ALWAYS_FIRST, armedWith, duel, squad } from "../support/duels.ts";

const FORD = "examples/timelords-ford.yaml";
const RAID = "examples/palladium-bridge-raid.yaml";
const CARLSON = "examples/timelords-worked-example.yaml";

/** A has one shot, and needs 14.14 members to make it kill: 10 points at 100 / 141.4 each. */
const cliffFile = () => {
  const { setup } = duel(squad("A", { ...ALWAYS_FIRST, ...armedWith("1D10x10 M.D.") }), squad("B"));
  return scratchFile("cliff.json", JSON.stringify(setup));
};

test.each([
  ["forecast", FORD],
  ["compare", RAID, "--ruling", "offense=rolled"],
  ["advise", FORD, "Outriders", "--turns", "6"],
])("%s gives the same result on one thread as on three", (...words) => {
  const [one, three] = ["1", "3"].map((threads) =>
    sandtable(...words, "--trials", "300", "--seed", "5", "--threads", threads, "--json"),
  );
  expect([one.status, one.stderr, one.json().trials]).toEqual([0, "", 300]);
  expect(three.stdout).toBe(one.stdout);
});

test("forecast's counts add up, and the seed that it chose repeats it", () => {
  const first = sandtable("forecast", FORD, "--trials", "200", "--turns", "8", "--json").json();
  const { sides, draws, unfinished, seed } = first;
  expect(sides.map(({ name }) => name)).toEqual(["Villagers", "Raiders"]);
  expect(sides[0].wins + sides[1].wins + draws + unfinished).toBe(200);
  expect(sandtable("forecast", FORD, "--trials", "200", "--turns", "8", "--seed", `${seed}`, "--json").json()).toEqual(
    first,
  );
});

test("forecast names what it assumes, and explains a certainty", () => {
  const { stdout } = sandtable("forecast", cliffFile(), "--trials", "100");
  // A's one shot takes 7.07 of B's 10 points.
  expect(stdout).toContain("A win for East is all but certain. The margin of victory is 29%");
  expect(stdout).toContain("offense: rolled");
  expect(stdout).toContain("Doctrine: advance (A and B)");
});

test("a finished battle is said to be over", () => {
  const file = join(scratchFolder(), "done.battle");
  sandtable("run", CARLSON, "--dice", "12,6,9,7,7,8,1,2", "--save", file);
  expect(sandtable("forecast", file).stdout).toContain("already over. Side B won the battle in turn 1.");
  expect(sandtable("advise", file, "Gunners")).toMatchObject({ status: 2, stderr: expect.stringContaining("over") });
});

test("a terminal is shown progress, and Ctrl-C prints the result so far", async () => {
  const asTerminal = ["--import", "data:text/javascript,process.stderr.isTTY=true"];
  const child = spawn(process.execPath, [...asTerminal, MAIN, "forecast", FORD, "--trials", "100000000", "--json"]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const [progress] = await once(child.stderr, "data");
  expect(String(progress)).toMatch(/\d of 100,000,000: Villagers [<>\d]+%/);
  child.kill("SIGINT");
  const [printed, [status]] = await Promise.all([text(child.stdout), once(child, "close")]);
  const { trials, complete } = JSON.parse(printed);
  expect([status, complete, trials > 0]).toEqual([130, false, true]);
});

test("odds gives the figures of Carlson's example", () => {
  const { reduced, dice, losses } = sandtable("odds", CARLSON, "gunners", "swordsmen", "--json").json();
  expect([reduced, dice]).toEqual([[65, 4, 6, 14], "6d10+1d6"]);
  // A roll of 65 or 66 counts as 65, for 20 × (65 − 14) / 6 points: 8 of the 6,000,000 ways to roll.
  expect(losses.at(-1)).toEqual({ points: 170, probability: expect.closeTo(8 / 6e6, 12) });
  expect(sandtable("odds", CARLSON, "Gunners", "Swordsmen").stdout).toContain("65/4 against 6/14");
});

test("odds with no units shows the grid and each character's choices", () => {
  const { stdout } = sandtable("odds", FORD);
  expect(stdout).toMatch(/Villagers against +Reavers +Outriders +Slingers/);
  expect(stdout).toMatch(/Sir Aldous \(Levy\)[^]*Brave \(chosen\)[^]*Self-sacrifice +100%/);
  expect(sandtable("odds", FORD, "Levy", "--json").json().characters).toHaveLength(2);
});

test("balance shows the curve and the tipping point, for a unit or a side", () => {
  const file = cliffFile();
  const { stdout } = sandtable("balance", file, "A", "--trials", "20");
  expect(stdout).toContain("No number gives 50%: the chance for West leaps from 0% with 14 in A to 100% with 15.");
  for (const chance of ["75", "75%", "0.75"]) {
    const found = sandtable("balance", file, "west", "--chance", chance, "--trials", "20", "--json").json();
    expect(found).toMatchObject({ unit: null, side: "West", wanted: 0.75, count: 15 });
  }
});

test("compare and advise say when there is nothing to choose", () => {
  const file = cliffFile();
  expect(sandtable("compare", file, file, "--trials", "50").stdout).toContain(
    "No side's chance of winning can be told",
  );
  expect(sandtable("advise", file, "B", "--trials", "50").stdout).toContain("cannot be told apart in 50 battles each");
});

test.each([
  [["forecast", FORD, "--trials", "0"], "from 1 to 100,000,000"],
  [["forecast", FORD, "--threads", "65"], "from 1 to 64"],
  [["forecast", "nowhere.yaml"], "no such file"],
  [["odds", FORD, "Levy", "Levy"], "two different units"],
  [["odds", FORD, "Levy", "Revers"], "did you mean Reavers?"],
  [["balance", FORD, "Raders"], "did you mean Raiders?"],
  [["balance", FORD, "Levy", "--chance", "150"], "up to 100"],
  [["balance", FORD, "Levy", "--most", "1"], "from 2 to"],
  [["compare", FORD], "Give a second file"],
  [["compare", RAID, "--ruling", "offense"], "name=value"],
  [["compare", RAID, "--ruling", "offense=roled"], "rolled"],
])("%j is refused plainly", (words, message) => {
  const { status, stdout, stderr } = sandtable(...words);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});
