import { type Command, InvalidArgumentError } from "commander";
import { type FightOptions, fight } from "../battle/fight.ts";
import { result } from "../battle/results.ts";
import { namesIn } from "../core/events.ts";
import { readSituation } from "../node/situation.ts";
import { aftermathText, lineText } from "./account.ts";
import { FILE_HELP, jsonOption, seedOption, turnsOption } from "./arguments.ts";
import { notify, print, printJson } from "./output.ts";

export function addRun(program: Command): void {
  program
    .command("run")
    .description("fight a battle to its end and tell the story")
    .argument("<file>", FILE_HELP)
    .addOption(seedOption())
    .option("--dice <faces>", "faces in the order rolled, as in 12,6,9; generated dice follow", readFaces)
    .addOption(turnsOption())
    .addOption(jsonOption())
    .action((file: string, options: FightOptions & { json?: true }) => {
      const fought = fight(readSituation(file), options);
      const { rules, state, seed, events, unusedDice } = fought;
      if (unusedDice.length > 0) notify(`The battle ended with these dice unused: ${unusedDice.join(", ")}`);
      if (options.json) return printJson({ ...result(fought), seed });
      const names = namesIn(state);
      const account = events.map((event) => lineText(rules.narrate(event, names)));
      print(`${state.setting.title} (${rules.name}, seed ${seed})`, account.join("\n"), aftermathText(fought));
    });
}

function readFaces(text: string): number[] {
  if (!/^\s*\d+([,;\s]+\d+)*[,;\s]*$/.test(text)) throw new InvalidArgumentError("Give whole numbers, as in 12,6,9.");
  return (text.match(/\d+/g) ?? []).map(Number);
}
