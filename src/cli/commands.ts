import type { Command } from "commander";
import { addCheck } from "./check.ts";
import { addNew } from "./new.ts";
import { addPlay } from "./play.ts";
import { addReport } from "./report.ts";
import { addRun } from "./run.ts";
import { addSheet } from "./sheet.ts";

/** In the order that help lists them. A command imports any heavy library only once it runs. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  addNew,
  addCheck,
  addSheet,
  addRun,
  addPlay,
  addReport,
];
