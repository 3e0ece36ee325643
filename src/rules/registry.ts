import { InputError } from "../core/errors.ts";
import { quoted } from "../core/util/prose.ts";
import type { RuleSet } from "../core/rule-set.ts";
import { sameWord, suggestion } from "../core/util/suggest.ts";
import { palladium } from "./palladium/index.ts";
import { timelords } from "./timelords/index.ts";

/** The one place that lists the games. */
export const RULE_SETS: RuleSet[] = [timelords, palladium];

export function ruleSet(id: string): RuleSet {
  const ids = RULE_SETS.map((rules) => rules.id);
  const found = RULE_SETS.find((rules) => rules.id === sameWord(id, ids));
  if (!found) throw new InputError(`${quoted(id)} is not a rule set: ${suggestion(id, ids)}`);
  return found;
}
