import type { RuleSet } from "../../../core/rule-set.ts";
import type { GameForm } from "../fields/form.ts";
import { palladium } from "./palladium/form.ts";
import { timelords } from "./timelords/form.ts";

const FORMS: Readonly<Record<string, GameForm>> = { timelords, palladium };

export function formOf({ id }: RuleSet): GameForm {
  const form = FORMS[id];
  if (!form) throw new Error(`The rule set ${id} has no form`);
  return form;
}
