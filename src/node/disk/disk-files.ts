// One folder's own files. Names come from browsers, so none may lead out of it, by path or by link.
import { randomUUID } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, renameSync, type Stats, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { quoted } from "../../core/util/prose.ts";
import { readBytes, removeFile, retrying, syncFolder, withFile } from "./files.ts";

export class NoSuchFile extends InputError {}

/** The disk, not what was asked for, is at fault. */
export class NotSaved extends InputError {}

/** Does some writing, and marks any complaint about a file as a failure to save. */
export function saving(write: () => void): void {
  try {
    write();
  } catch (error) {
    const isOfFile = error instanceof InputError && error.problems.some(({ file }) => file !== undefined);
    throw isOfFile ? new NotSaved([{ message: "That was not saved." }, ...error.problems]) : error;
  }
}

const PLAIN_NAME = /^[^./\\:\p{Cc}][^/\\:\p{Cc}]*$/u;
const KEPT_BY_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/;
/** In characters, which at four bytes each stay within any file system's limit. */
const LONGEST_STEM = 50;

/** "The Ford at Dawn" gives `the-ford-at-dawn`. */
export function stemFor(title: string): string {
  const words = title
    .normalize()
    .toLowerCase()
    .replaceAll(/['’]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  const stem = Array.from((words ?? ["untitled"]).join("-"))
    .slice(0, LONGEST_STEM)
    .join("")
    .replace(/-$/, "");
  return KEPT_BY_WINDOWS.test(stem) ? `${stem}-1` : stem;
}

function rename(from: string, to: string): void {
  retrying(() => renameSync(from, to));
  for (const folder of new Set([dirname(to), dirname(from)])) syncFolder(folder);
}

/** Puts content at a path, all of it or none. A link there is replaced, not followed. */
export function writeWhole(path: string, content: string | Uint8Array, mode?: number): void {
  const temporary = join(dirname(path), `.${randomUUID()}.tmp`);
  const write = (): void => {
    try {
      writeFileSync(temporary, content, { flag: "wx", flush: true, mode });
      rename(temporary, path);
    } catch (error) {
      removeFile(temporary);
      throw error;
    }
  };
  saving(() => withFile(path, write));
}

/** What lies at a path itself, even if it is a link. */
export function statsOf(path: string): Stats | undefined {
  return withFile(path, () => lstatSync(path, { throwIfNoEntry: false }));
}

/** Differs once a file has been changed or replaced. */
export function stampOf(stats: Stats | undefined): string {
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : "";
}

export class Shelf {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  names(): string[] {
    if (!this.#exists()) return [];
    return withFile(this.path, () => readdirSync(this.path)).filter((name) => this.find(name));
  }

  /** Only a plain file is found: no link, folder or hidden file. */
  find(name: string): Stats | undefined {
    const stats = PLAIN_NAME.test(name) && this.#exists() ? statsOf(join(this.path, name)) : undefined;
    return stats?.isFile() ? stats : undefined;
  }

  pathOf(name: string): string {
    if (this.find(name)) return join(this.path, name);
    throw new NoSuchFile(`There is no ${quoted(name)} in the folder. It may have been renamed, or moved to the bin.`);
  }

  read(name: string, limit: number): Uint8Array {
    return readBytes(this.pathOf(name), limit);
  }

  replace(name: string, content: string): void {
    writeWhole(this.pathOf(name), content);
  }

  /** Writes a new file, and gives the name that it got. */
  add(stem: string, extension: string, content: string | Uint8Array): string {
    const name = this.#freeName(stem, extension);
    writeWhole(join(this.path, name), content);
    return name;
  }

  /** Moves a file to another shelf or another stem, and gives the name that it got. */
  move(name: string, to: Shelf, stem = name.slice(0, name.length - extname(name).length)): string {
    const from = this.pathOf(name);
    if (to === this && `${stem}${extname(name)}` === name) return name;
    const moved = to.#freeName(stem, extname(name));
    withFile(from, () => rename(from, join(to.path, moved)));
    return moved;
  }

  #exists(): boolean {
    return statsOf(this.path)?.isDirectory() === true;
  }

  #freeName(stem: string, extension: string): string {
    if (!this.#exists()) withFile(this.path, () => mkdirSync(this.path));
    let name = `${stem}${extension}`;
    for (let copy = 2; statsOf(join(this.path, name)); copy++) name = `${stem}-${copy}${extension}`;
    return name;
  }
}
