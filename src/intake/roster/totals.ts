import { figure } from "../../core/util/prose.ts";
import { type Column, isNeeded } from "../../core/setup/roster.ts";
import { COUNT } from "./columns.ts";
import { entryFor, type Line } from "./lines.ts";
import type { Remarks } from "./remarks.ts";

const PLAINLY_A_TOTAL = /^(?:(?:grand |sub[- ]?)?totals?|sum|average):?$/i;

/** Leaves out the rows that add others up, labelled or not, so that nobody is counted twice. */
export function withoutTotals(lines: readonly Line[], columns: readonly Column[], remarks: Remarks): Line[] {
  const needed = columns.filter(isNeeded);
  let members = 0;
  // The head count before each row so far, with that row's place among those that have one.
  const before = new Map<number, number>();
  return lines.filter((line) => {
    const count = entryFor(line, COUNT)?.value;
    const from = typeof count === "number" ? before.get(members - count) : undefined;
    const rowsSummed = from === undefined ? 0 : before.size - from;
    const complete = (): boolean => needed.every((column) => entryFor(line, column));
    const inWords = (): boolean => line.entries.some(({ value, borrowed }) => !borrowed && typeof value === "string");
    if (line.total !== undefined && (PLAINLY_A_TOTAL.test(line.total) || rowsSummed > 1 || !complete())) {
      const differs = typeof count === "number" && rowsSummed === 0;
      const doubt = differs ? `, though its count of ${figure(count)} is not the sum of the rows above` : "";
      remarks.say(differs ? "guess" : "note", `left out as a total${doubt}`, line);
      return false;
    }
    if (rowsSummed > (complete() ? 1 : 0) && !inWords()) {
      remarks.say("guess", "left out as a total: it has no name, and its count is the sum of those above", line);
      return false;
    }
    if (typeof count === "number" && !entryFor(line, COUNT)?.borrowed) {
      before.set(members, before.size);
      members += count;
    }
    return true;
  });
}
