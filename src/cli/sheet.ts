import type { Command } from "commander";
import { sheets, type UnitSheet } from "../battle/results.ts";
import { FILE_HELP, jsonOption } from "./arguments.ts";
import { print, printJson } from "./output.ts";
import { situationIn } from "./saved.ts";

export function addSheet(program: Command): void {
  program
    .command("sheet")
    .description("show each unit's sheet")
    .argument("<file>", FILE_HELP)
    .option("--explain", "show the arithmetic behind each figure")
    .addOption(jsonOption())
    .action((file: string, options: { explain?: true; json?: true }) => {
      const units = sheets(situationIn(file));
      if (options.json) printJson({ units });
      else print(units.map((unit) => sheetText(unit, options.explain ?? false)).join("\n\n"));
    });
}

export function sheetText({ name, side, lines }: Pick<UnitSheet, "name" | "side" | "lines">, explain: boolean): string {
  const width = Math.max(...lines.map(({ label }) => label.length));
  const rows = lines.flatMap(({ label, value, working = [] }) => [
    `  ${label.padEnd(width)}  ${value}`,
    ...(explain ? working.map((step) => `      ${step}`) : []),
  ]);
  return [`${name} (${side})`, ...rows].join("\n");
}
