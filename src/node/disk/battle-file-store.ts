import { closeSync, constants, fstatSync, fsyncSync, openSync, truncateSync, writeFileSync } from "node:fs";
import type { Store } from "../../battle/battle.ts";
import { InputError } from "../../core/errors.ts";
import { figure } from "../../core/util/prose.ts";
import { retrying, withFile } from "./files.ts";

/** The longest text that Node can hold is a little over this. */
export const LARGEST_BATTLE_FILE = 500_000_000;

const NEWLINE = 10;

/** Adds lines to the end of a battle file: all of them, flushed to the disk, or none. */
export class FileStore implements Store {
  readonly #file: string;
  /** The file's length as last seen, and how much of that is sound. They differ by a torn last line. */
  #length: number;
  #sound: number;
  #endsInNewline: boolean;
  #closed = false;

  constructor(file: string, bytes: Uint8Array) {
    this.#file = file;
    this.#length = bytes.length;
    this.#sound = bytes.length;
    this.#endsInNewline = bytes.at(-1) === NEWLINE;
  }

  /** Marks everything from a line on to be cut off by the next write. */
  dropFrom(line: number, bytes: Uint8Array): void {
    this.#sound = 0;
    for (let passed = 1; passed < line; passed++) this.#sound = bytes.indexOf(NEWLINE, this.#sound) + 1;
    this.#endsInNewline = true;
  }

  close(): void {
    this.#closed = true;
  }

  append(lines: string): void {
    if (this.#closed) this.#refuse("has been closed: open it again to play on");
    const bytes = Buffer.from(this.#endsInNewline ? lines : `\n${lines}`);
    if (this.#sound + bytes.length > LARGEST_BATTLE_FILE) {
      this.#refuse(`would pass the limit of ${figure(LARGEST_BATTLE_FILE / 1e6)} MB`);
    }
    withFile(this.#file, () => {
      // Opened afresh each time, so that a file that was moved or deleted is noticed and not written to unseen.
      const descriptor = retrying(() => openSync(this.#file, constants.O_WRONLY | constants.O_APPEND));
      try {
        this.#write(descriptor, bytes);
      } finally {
        closeSync(descriptor);
      }
    });
  }

  #write(descriptor: number, bytes: Uint8Array): void {
    if (fstatSync(descriptor).size !== this.#length) this.#refuse("was changed by something else: open it again");
    try {
      if (this.#sound < this.#length) truncateSync(this.#file, this.#sound);
      writeFileSync(descriptor, bytes);
      fsyncSync(descriptor);
      this.#sound += bytes.length;
      this.#endsInNewline = true;
    } catch (error) {
      // A full disk may have taken half a line, which the next command would be stuck behind.
      truncateSync(this.#file, this.#sound);
      throw error;
    } finally {
      this.#length = fstatSync(descriptor).size;
    }
  }

  #refuse(message: string): never {
    throw new InputError([{ file: this.#file, message }]);
  }
}
