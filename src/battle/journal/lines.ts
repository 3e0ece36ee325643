// A record as a line of a battle file. Each ends in a checksum, since damage can leave well-formed JSON behind.
import { bytesOf, textOf } from "../../intake/text.ts";
import type { Entry, Header } from "./entries.ts";

const CHECK = /^,"check":"([0-9a-f]{8})"\}$/;
const CHECK_LENGTH = ',"check":"01234567"}'.length;

export const NEWLINE = 10;

/** Only UTF-16 starts with a byte this high. */
export const isUtf16 = (bytes: Uint8Array): boolean => (bytes[0] ?? 0) >= 0xfe;

const utf8 = new TextDecoder();

export const entryIn = (written: Uint8Array): Entry => recordIn(utf8.decode(written)) as Entry;

interface Line {
  /** From 1, counting the empty ones. */
  readonly number: number;
  readonly text: string;
  readonly written: Uint8Array;
}

/** One at a time, so that a large file is never in memory as text too. */
export function* filledLines(file: Uint8Array): Generator<Line, undefined> {
  const bytes = isUtf16(file) ? bytesOf(textOf(file)) : file;
  for (let [number, start] = [1, 0]; start < bytes.length; number++) {
    const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    const written = bytes.subarray(start, end);
    const text = utf8.decode(written);
    if (/\S/.test(text)) yield { number, text, written };
    start = end;
  }
}

export function lineOf(record: Header | Entry): string {
  const finite = (key: string, value: unknown): unknown => {
    // JSON would store null, and the battle would be spoiled from here on.
    if (typeof value === "number" && !Number.isFinite(value)) throw new RangeError(`${key} is ${value}`);
    return value;
  };
  const body = JSON.stringify(record, finite).slice(0, -1);
  return `${body},"check":"${checksum(body)}"}\n`;
}

/** What a line holds, less its checksum. Undefined if it is not JSON. */
export function recordIn(line: string): unknown {
  try {
    const { check: _check, ...record } = JSON.parse(line.trim()) as Record<string, unknown>;
    return record;
  } catch {
    return undefined;
  }
}

/** Whether a line is as it was written. Undefined if it has no checksum to tell by. */
export function isIntact(line: string): boolean | undefined {
  const text = line.trim();
  const check = CHECK.exec(text.slice(-CHECK_LENGTH))?.[1];
  return check === undefined ? undefined : check === checksum(text.slice(0, -CHECK_LENGTH));
}

/** 32-bit FNV-1a, over UTF-16 code units. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
