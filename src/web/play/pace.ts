import type { BattleCommand } from "../../battle/commands/commands.ts";
import type { BattleView } from "../../battle/views/view-types.ts";

/** What a press means at the table's pace: one step, or on to the next decision. */
export function atPace({ pace }: BattleView, command: BattleCommand): BattleCommand {
  if (pace === "steps") return command;
  if (command.kind === "next") return { kind: "proceed" };
  return command.kind === "act" ? { ...command, proceed: true } : command;
}
