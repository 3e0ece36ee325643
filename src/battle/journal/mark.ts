import type { Battle } from "../battle.ts";
import { checksum } from "./lines.ts";

/** Tells a battle from others, whatever its file is called and however far it has come. */
export function markOf({ journal }: Battle): string {
  return checksum(JSON.stringify([journal.header.seed, journal.header.state]));
}
