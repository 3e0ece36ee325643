import type { Battle, OpenOptions } from "../battle/battle.ts";
import { unpaused } from "../battle/conditions.ts";
import type { Situation } from "../core/rule-set.ts";
import { readScenario, type Scenario } from "../intake/scenario.ts";
import { battleFrom, isBattle } from "./battle-file.ts";
import { LARGEST_BATTLE_FILE } from "./battle-file-store.ts";
import { readBytes } from "./files.ts";

/** A scenario or a saved battle, told apart by content. The file is only read, so it may be in play elsewhere. */
export function readScenarioOrBattle(file: string, { recover }: Pick<OpenOptions, "recover"> = {}): Scenario | Battle {
  const bytes = readBytes(file, LARGEST_BATTLE_FILE);
  return isBattle(bytes) ? battleFrom(bytes, { file, recover }) : readScenario(bytes, file);
}

/** A scenario's opening, or a saved battle's present. */
export function readSituation(file: string): Situation {
  const read = readScenarioOrBattle(file);
  return "journal" in read ? unpaused(read) : read;
}
