import type { Command } from "commander";
import { Battle } from "../battle/battle.ts";
import { logOf } from "../battle/log.ts";
import { isVeiled, resultFor, type SeenResult } from "../battle/seen-result.ts";
import { InputError } from "../core/errors.ts";
import { figure } from "../core/prose.ts";
import { aftermathText, lineText } from "./account.ts";
import { jsonOption } from "./arguments.ts";
import { columns, print, printJson } from "./output.ts";
import { readAndTell } from "./saved.ts";

export function addReport(program: Command): void {
  program
    .command("report")
    .description("tell the story and aftermath of a saved battle")
    .argument("<battle>", "a saved battle")
    .option("--players", "leave out what the players may not know")
    .addOption(jsonOption())
    .action((file: string, { players, json }: { players?: true; json?: true }) => {
      const battle = readAndTell(file);
      if (!(battle instanceof Battle)) {
        const message = "is a scenario, with no story yet: fight it first with run --save or play";
        throw new InputError([{ file, message }]);
      }
      const viewer = players ? "screen" : "gm";
      const result = resultFor(battle, viewer);
      if (json) return printJson(players ? result : { ...result, seed: battle.seed });
      print(
        `${battle.state.setting.title} (${battle.rules.name}${players ? "" : `, seed ${battle.seed}`})`,
        logOf(battle, viewer).map(lineText).join("\n"),
        players ? seenAftermath(result) : aftermathText(battle),
      );
    });
}

function seenAftermath({ units, characters }: SeenResult): string {
  const rows = units.map((unit) => [
    unit.name,
    unit.side,
    unit.status,
    isVeiled(unit) ? (unit.strength ?? "") : `${figure(unit.standing)} of ${figure(unit.headcount)} standing`,
  ]);
  const fates = characters.map(
    ({ name, unit, condition, wounds }) => `${name} (${unit}): ${[condition, ...wounds].join("; ")}`,
  );
  return [
    "",
    "Aftermath",
    columns([["unit", "side", "status", ""], ...rows]),
    ...(fates.length > 0 ? ["", "Characters", ...fates] : []),
  ].join("\n");
}
