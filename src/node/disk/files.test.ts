// The disk is real, behind a stand-in that fails as Windows does.
import * as fs from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { withCode } from "../../../test/support/battles.ts";
import { scratchFolder } from "../../../test/support/cli.ts";
import { diskFiles } from "./disk-files.ts";
import { lock } from "./lock.ts";
import { appendWhole, rename, writeWhole } from "./whole-writes.ts";

vi.mock("node:fs", async (original) => {
  const real = await original();
  const watched = ["renameSync", "rmSync", "unlinkSync", "openSync", "fsyncSync"];
  return { ...real, ...Object.fromEntries(watched.map((name) => [name, vi.fn(real[name])])) };
});

const failure = (code: string) => () => {
  throw Object.assign(new Error(code), { code });
};
const failOnceEach = (call, ...codes: string[]) => codes.forEach((code) => call.mockImplementationOnce(failure(code)));
const textOf = (path: string) => fs.readFileSync(path, "utf8");

let folder: string;
let file: string;

beforeEach(() => {
  vi.resetAllMocks();
  folder = join(scratchFolder(), "Żółw");
  file = join(folder, "ford");
  fs.mkdirSync(folder);
  fs.writeFileSync(file, "old\n");
  return () => void vi.resetAllMocks();
});

test("a dead writer's lock is taken over and released, though rmSync silently skips its path", () => {
  fs.rmSync.mockImplementationOnce(() => undefined).mockImplementation(failure("the loop has no end"));
  fs.writeFileSync(`${file}.lock`, "0\n");
  const release = lock(file, "ford");
  expect(textOf(`${file}.lock`)).toBe(`${process.pid}\n`);
  release();
  expect(fs.readdirSync(folder)).toEqual(["ford"]);
});

test("a lock that will not go is named, and not tried for ever", () => {
  fs.unlinkSync.mockImplementation(() => undefined);
  fs.writeFileSync(`${file}.lock`, "0\n");
  expect(() => lock(file, "ford")).toThrow(withCode("battle-in-use"));
  expect(() => lock(file, "ford")).toThrow(`delete ${file}.lock`);
});

test("a lock that cannot be released does not stop the battle from being closed and opened again", () => {
  const release = lock(file, "ford");
  failOnceEach(fs.unlinkSync, "EACCES");
  release();
  expect(fs.existsSync(`${file}.lock`)).toBe(true);
  lock(file, "ford")();
  expect(fs.existsSync(`${file}.lock`)).toBe(false);
});

test("saving, appending, moving and unlocking outwait a virus scanner", () => {
  failOnceEach(fs.renameSync, "EPERM", "EBUSY");
  writeWhole(file, "new\n");
  failOnceEach(fs.openSync, "EBUSY");
  appendWhole(file, { bytes: Buffer.from("more\n"), at: 4, size: 4 });
  failOnceEach(fs.unlinkSync, "EPERM");
  lock(file, "ford")();
  failOnceEach(fs.renameSync, "EBUSY");
  rename(file, join(folder, "bridge"));
  expect([fs.readdirSync(folder), textOf(join(folder, "bridge"))]).toEqual([["bridge"], "new\nmore\n"]);
});

test("a file that stays held is not saved, says why, and is left as it was", () => {
  fs.renameSync.mockImplementation(failure("EBUSY"));
  expect(() => writeWhole(file, "new\n")).toThrow("in use by another program");
  expect([fs.readdirSync(folder), textOf(file)]).toEqual([["ford"], "old\n"]);
});

test("a full disk is not waited for", () => {
  failOnceEach(fs.renameSync, "ENOSPC");
  expect(() => writeWhole(file, "new\n")).toThrow("the disk is full");
});

test("after a rename, each folder that it changed is synced", async () => {
  const steps = [];
  fs.renameSync.mockImplementation(() => steps.push("rename"));
  fs.fsyncSync.mockImplementation(() => steps.push(fs.openSync.mock.lastCall[0]));
  const bin = join(folder, "bin");
  writeWhole(file, "new\n");
  await diskFiles(folder).makeFolder("bin");
  await diskFiles(folder).move("ford", "bin/ford");
  expect(steps).toEqual(["rename", folder, "rename", bin, folder]);
});

test("where a folder cannot be synced, the file is saved all the same", () => {
  fs.fsyncSync.mockImplementation(failure("EPERM"));
  writeWhole(file, "new\n");
  expect(textOf(file)).toBe("new\n");
});
