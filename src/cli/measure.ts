import type { Command } from "commander";
import { counterSize, millimetresOnTable } from "../core/counters.ts";
import { InputError } from "../core/errors.ts";
import { INCH } from "../core/measures.ts";
import { figure } from "../core/prose.ts";
import { metres, scale, type Typed } from "../core/values.ts";
import { jsonOption } from "./arguments.ts";
import { print, printJson } from "./output.ts";

export function addMeasure(program: Command): void {
  program
    .command("measure")
    .description("turn a real distance into a distance on the table")
    .argument("<distance...>", "as in 4000 ft")
    .requiredOption("--scale <scale>", 'the map\'s scale, as in "1 inch = 1 mile" or 1:1200')
    .addOption(jsonOption())
    .action((words: string[], options: { scale: string; json?: true }) => {
      const distance = words.join(" ");
      const [real, ratio] = [read("distance", metres(), distance), read("--scale", scale, options.scale)];
      const millimeters = millimetresOnTable(real, ratio);
      const inches = millimeters / 1000 / INCH;
      const counter = counterSize(real, ratio);
      if (options.json) return printJson({ inches, millimeters, counterMillimeters: counter });
      print(
        `At ${options.scale}, ${distance} is ${figure(inches, 3)} ${inches > 1 ? "inches" : "inch"} (${figure(millimeters, 1)} mm).`,
        `A unit that wide takes a counter of ${figure(counter)} mm.`,
      );
    });
}

function read(what: string, schema: Typed<number>, text: string): number {
  const { data, error } = schema.safeParse(text);
  if (data === undefined) throw new InputError(`${what}: ${error?.issues[0]?.message}`);
  return data;
}
