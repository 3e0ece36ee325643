import { readFileSync, statSync, writeFileSync } from "node:fs";
import { InputError } from "../core/errors.ts";
import { figure } from "../core/prose.ts";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "no such folder",
  EEXIST: "already exists, and was left as it is: choose another name",
  EISDIR: "is a folder, not a file",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk is full",
  EFBIG: "the disk is full",
  ENAMETOOLONG: "the name is too long",
};

/** Does something to a file. What the user can mend comes back as an `InputError` that names it. */
export function withFile<T>(file: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const message = REASONS[(error as NodeJS.ErrnoException).code ?? ""];
    throw message === undefined ? error : new InputError([{ file, message }]);
  }
}

export function readBytes(file: string, limit: number): Uint8Array {
  return withFile(file, () => {
    const stats = statSync(file);
    if (stats.size > limit)
      throw new InputError([{ file, message: `is past the limit of ${figure(limit / 1e6, 0)} MB` }]);
    if (stats.isCharacterDevice()) throw new InputError([{ file, message: "is a device, not a file" }]);
    return readFileSync(file);
  });
}

/** Never overwrites, unless told to `replace`. */
export function writeNewFile(file: string, content: string | Uint8Array, replace = false): void {
  withFile(file, () => writeFileSync(file, content, { flag: replace ? "w" : "wx" }));
}
