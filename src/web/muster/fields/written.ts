// Reading and changing scenario data that may be half typed, or have come from a file in any shape.
import { isMapping, withKey, type Written } from "../../../core/setup/setup.ts";
import { valueAt } from "../../../intake/scenario/cross-checks.ts";
import type { Path } from "../../../intake/problems.ts";

export const mappingsIn = (value: unknown): Written[] =>
  Array.isArray(value) ? value.map((item: unknown) => (isMapping(item) ? item : {})) : [];

export function read(written: unknown, key: string): unknown {
  return key.split(".").reduce(valueAt, written);
}

/** Sets a key, or leaves it out, along with a mapping that this would leave empty. */
export function write<T extends Written>(written: T, key: string, value: unknown): T {
  const [outer = "", inner] = key.split(".");
  if (inner === undefined) return withKey(written, key, value);
  const held = written[outer];
  const mapping = withKey(isMapping(held) ? held : {}, inner, value);
  return withKey(written, outer, Object.keys(mapping).length > 0 ? mapping : undefined);
}

export function shown(value: unknown): string {
  if (value === undefined || value === null) return "";
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** A plain number is stored as one, so that an exported scenario reads as if written by hand. */
export function asFigure(text: string): string | number {
  return /^-?\d{1,15}(\.\d{1,15})?$/.test(text.trim()) ? Number(text) : text;
}

/** Takes out a key, a key of a mapping, or a whole item of a list. */
export function removed<T extends Written>(written: T, [outer = "", inner]: Path): T {
  const { [outer]: held, ...others } = written;
  if (inner === undefined) return others as T;
  const rest = Array.isArray(held) ? held.toSpliced(Number(inner), 1) : removed(held as Written, [inner]);
  return { ...written, [outer]: rest };
}
