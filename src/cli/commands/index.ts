import type { Command } from "commander";
import { addAdvise } from "./advise.ts";
import { addBalance } from "./balance.ts";
import { addCheck } from "./check.ts";
import { addCompare } from "./compare.ts";
import { addExport } from "./export.ts";
import { addForecast } from "./forecast.ts";
import { addImport } from "./import.ts";
import { addMeasure } from "./measure.ts";
import { addNew } from "./new.ts";
import { addOdds } from "./odds.ts";
import { addPlay } from "./play.ts";
import { addPrint } from "./print.ts";
import { addReport } from "./report.ts";
import { addRun } from "./run.ts";
import { addServe } from "./serve.ts";
import { addSheet } from "./sheet.ts";
import { addSurvivors } from "./survivors.ts";
import { addCampaign } from "./campaign.ts";

/** In the order that help lists them. A command imports any heavy library only once it runs. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  addServe,
  addNew,
  addCheck,
  addSheet,
  addRun,
  addPlay,
  addReport,
  addOdds,
  addForecast,
  addBalance,
  addCompare,
  addAdvise,
  addImport,
  addExport,
  addSurvivors,
  addCampaign,
  addPrint,
  addMeasure,
];
