import type { Situation } from "../core/rule-set.ts";
import { LARGEST_SCENARIO_FILE, readScenario } from "../intake/scenario.ts";
import { readBytes } from "./files.ts";

/** A scenario's opening. */
export function readSituation(file: string): Situation {
  return readScenario(readBytes(file, LARGEST_SCENARIO_FILE), file);
}
