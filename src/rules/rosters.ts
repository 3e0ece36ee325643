import { itemAt } from "../core/errors.ts";
import type { RosterFormat } from "../core/setup/roster.ts";
import type { RuleSet } from "../core/rule-set.ts";
import { palladiumRoster } from "./palladium/setup/roster.ts";
import { timelordsRoster } from "./timelords/setup/roster.ts";

const ROSTERS: readonly RosterFormat[] = [timelordsRoster, palladiumRoster];

export function rosterFormat({ id }: RuleSet): RosterFormat {
  return itemAt(
    ROSTERS.filter(({ rules }) => rules === id),
    0,
  );
}
