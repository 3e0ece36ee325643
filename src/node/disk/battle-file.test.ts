import { appendFileSync, existsSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { started } from "../../../test/support/battles.ts";
import { scratchFile } from "../../../test/support/cli.ts";
import { createBattleFile, openBattleFile, readBattle } from "./battle-file.ts";
import { readSituation } from "./situation.ts";

/** A header and three notes, on four lines. */
function threeNotes() {
  const battle = started("timelords-worked-example");
  for (const text of ["one", "two", "três"]) battle.do({ kind: "note", text });
  return battle.text();
}

const saved = (content: string | Uint8Array = threeNotes()) => scratchFile("ford.battle", content);

function opened(file: string) {
  const battleFile = openBattleFile(file);
  onTestFinished(() => battleFile.close());
  return battleFile;
}

const notesIn = (file: string) => readBattle(file).journal.entries.map(({ command }) => command?.text);

test("an existing file is never overwritten", () => {
  const file = saved("my campaign notes");
  expect(() => createBattleFile(file, started("timelords-ford"))).toThrow("already exists");
  expect(readFileSync(file, "utf8")).toBe("my campaign notes");
});

test("a second writer is refused, by any name, until the first has closed; a reader is not", () => {
  const file = saved();
  symlinkSync(file, `${file}.link`);
  const first = opened(file);
  first.battle.do({ kind: "finish-turn" });
  expect(() => openBattleFile(file)).toThrow(`is being played by process ${process.pid}`);
  expect(() => openBattleFile(`${file}.link`)).toThrow("is being played");
  expect(readSituation(file).state).toEqual(first.battle.state);
  first.close();
  expect(existsSync(`${file}.lock`)).toBe(false);
  expect(() => first.battle.do({ kind: "undo" })).toThrow("has been closed");
  expect(opened(file).battle.revision).toBe(first.battle.revision);
});

test.each(["", "rubbish", "-1", `${process.pid}`])(
  "a lock holding %j, left by nobody alive, is taken over",
  (content) => {
    const file = saved();
    writeFileSync(`${file}.lock`, content);
    expect(opened(file).battle.revision).toBe(3);
  },
);

test("a lock from before the machine started is taken over, though its process id is in use again", () => {
  const file = saved();
  writeFileSync(`${file}.lock`, `${process.ppid}`);
  expect(() => openBattleFile(file)).toThrow("is being played");
  utimesSync(`${file}.lock`, 0, 0);
  expect(opened(file).battle.revision).toBe(3);
});

test("a file that was changed or deleted under a writer is not written to", () => {
  const file = saved();
  const { battle } = opened(file);
  appendFileSync(file, "\n");
  expect(() => battle.do({ kind: "undo" })).toThrow("was changed by something else");
  rmSync(file);
  expect(() => battle.do({ kind: "undo" })).toThrow("no such file");
  expect(battle.revision).toBe(3);
});

test("a last line torn at any byte loses only that line, and play goes on", () => {
  const whole = Buffer.from(threeNotes());
  const file = saved();
  for (let length = whole.lastIndexOf("\n", -2) + 2; length < whole.length - 1; length++) {
    writeFileSync(file, whole.subarray(0, length));
    const reopened = opened(file);
    expect(reopened.battle.lostLine).toBe(4);
    reopened.battle.do({ kind: "note", text: "four" });
    reopened.close();
    expect(notesIn(file)).toEqual(["one", "two", "four"]);
  }
});

test.each([
  ["CRLF", (text: string) => text.replaceAll("\n", "\r\n")],
  ["a byte order mark", (text: string) => `\uFEFF${text}`],
  ["no final newline", (text: string) => text.trimEnd()],
  ["blank lines", (text: string) => `\n${text.replaceAll("\n", "\n \n")}`],
  ["zeros after it, as a power cut leaves", (text: string) => `${text}${"\0".repeat(100)}`],
])("a file with %s opens whole, and takes more", (_, mangle) => {
  const file = saved(mangle(threeNotes()));
  opened(file).battle.do({ kind: "note", text: "four" });
  expect(notesIn(file)).toEqual(["one", "two", "três", "four"]);
  expect(readBattle(file).lostLine).toBeUndefined();
});

test("a file saved as UTF-16 can be read, but is not added to", () => {
  const file = saved(Buffer.from(`\uFEFF${threeNotes()}`, "utf16le"));
  expect(notesIn(file)).toEqual(["one", "two", "três"]);
  expect(() => openBattleFile(file)).toThrow("save it as UTF-8");
});

test.each([
  ["cut short", (line: string) => [line.slice(0, 20)]],
  ["missing", () => []],
  ["of another shape", () => ['{"n":2,"events":7}']],
  ["a change to nothing", () => ['{"n":2,"changes":[[["units",9,"x"],1]]}']],
  ["a change that leaves no battle", () => ['{"n":2,"changes":[[["units"],null]]}']],
  ["an undo to nowhere", () => ['{"n":2,"to":40}']],
])("a middle line that is %s is named, and what comes before it can be had", (_, damage) => {
  const text = threeNotes()
    .split("\n")
    .flatMap((line, index) => (index === 2 ? damage(line) : line))
    .join("\n");
  const file = saved(text);
  expect(() => openBattleFile(file)).toThrow(`${file}:3: this line is damaged. The opening and 1 entry before it`);
  expect(readBattle(file, { recover: true }).revision).toBe(1);
  expect([readFileSync(file, "utf8"), existsSync(`${file}.lock`)]).toEqual([text, false]);
});

test.each([
  ["a newer format", threeNotes().replace('"format":1', '"format":2'), "format 2, from a newer Sandtable"],
  ["an unknown rule set", threeNotes().replace('"rules":"timelords"', '"rules":"chess"'), '"chess" is not a rule set'],
  ["a torn header", threeNotes().slice(0, 100), "line 1, which sets up the battle, is damaged"],
  ["no content", "", "this is not a saved battle"],
])("a file with %s is refused with the reason", (_, text, reason) => {
  expect(() => openBattleFile(saved(text))).toThrow(reason);
});
