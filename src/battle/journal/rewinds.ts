import type { Rewind } from "../commands/commands.ts";
import type { Journal } from "./journal.ts";
import type { Moment } from "./moments.ts";

/** Where undo, redo or a restart of the turn would leave the battle, if anywhere. */
export function destination({ line, present, undone }: Journal, kind: Rewind["kind"]): Moment | undefined {
  switch (kind) {
    case "undo":
      return line[present.commandStart - 1];
    case "redo":
      return undone.at(-1)?.at(-1);
    case "restart-turn": {
      // From the very start of a turn, it is the turn before that is wanted.
      const latest = present.turnStart === present.index ? line[present.index - 1] : present;
      return latest && line[latest.turnStart];
    }
  }
}
