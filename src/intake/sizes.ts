// Sizing a scenario up before it is parsed, since parsing is what takes the time and the memory.
import { LIMITS } from "../core/limits.ts";
import { figure } from "../core/prose.ts";
import { valueAt } from "./cross-checks.ts";

const PICTURE = /(?<=\bimage["']?: *(?:[|>]-?\s+)?["']?data:image\/\w+;base64,)[\w+/=]/;
const STAND_IN = "PICTURE";

/** Lifts the map picture's data out of a scenario's text. */
export function withoutPicture(text: string): { words: string; picture: string } {
  const marker = text.indexOf(";base64,");
  const lead = marker < 0 ? "" : text.slice(Math.max(0, marker - 200), marker + 9);
  if (!PICTURE.test(lead)) return { words: text, picture: "" };
  const start = marker + 8;
  const end = start + text.slice(start).search(/[^\w+/=]|$/);
  return { words: text.slice(0, start) + STAND_IN + text.slice(end), picture: text.slice(start, end) };
}

export function withPicture(data: unknown, picture: string): unknown {
  const map = valueAt(data, "map");
  const image = valueAt(map, "image");
  if (picture === "" || typeof image !== "string") return data;
  return { ...(data as object), map: { ...(map as object), image: image.replace(STAND_IN, () => picture) } };
}

/** The limit that a scenario's text is plainly past, if any. Exact counts are made once it is parsed. */
export function pastALimit(words: string, picture: string): string | undefined {
  if (words.length > LIMITS.scenarioBytes)
    return `is past the limit of ${LIMITS.scenarioBytes / 1e6} MB, not counting its picture`;
  if ((picture.length * 3) / 4 > LIMITS.imageBytes + 2)
    return `its picture is past the limit of ${LIMITS.imageBytes / 1e6} MB`;
  if (occursOver(words, /^[^#\n]*?\btroops"?:/gm, LIMITS.units))
    return `is past the limit of ${figure(LIMITS.units)} units`;
  // Each unit may have a place and a destination.
  if (occursOver(words, /\[\s*[-\d.]+,\s*[-\d.]+\s*\]/g, LIMITS.terrainPoints + 2 * LIMITS.units + 2)) {
    return `is past the limit of ${figure(LIMITS.terrainPoints)} terrain points`;
  }
  if (occursOver(words, /,\s*|\n\s*|[[{]\s*|[-?] /g, LIMITS.values))
    return `is past the limit of ${figure(LIMITS.values)} values`;
  return undefined;
}

function occursOver(text: string, pattern: RegExp, limit: number): boolean {
  let count = 0;
  while (pattern.test(text)) if (++count > limit) return true;
  return false;
}
