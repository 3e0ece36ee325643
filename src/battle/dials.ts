import type { z } from "zod";
import type { Control, ControlValue } from "../core/descriptions.ts";
import { InputError } from "../core/errors.ts";
import { quoted } from "../core/prose.ts";
import { sameWord, suggestion } from "../core/suggest.ts";
import { flag, notes, number, oneOf, wholeNumber } from "../core/values.ts";
import { schemaProblems } from "../intake/problems.ts";

/** The dial that was meant, a value that it allows, and both in words. */
export function dialSetting(
  dials: readonly Control[],
  wanted: { key: string; value: ControlValue },
): [key: string, value: ControlValue, words: string] {
  const keys = dials.map(({ key }) => key);
  const dial = dials.find(({ key }) => key === sameWord(wanted.key, keys));
  if (!dial) throw new InputError(`${quoted(wanted.key)} cannot be set here: ${suggestion(wanted.key, keys)}`);
  const [problem] = schemaProblems(schemaOf(dial), wanted.value);
  if (problem) throw new InputError(`${dial.label}: ${problem.message}`);
  const value = schemaOf(dial).parse(wanted.value);
  return [dial.key, value, `${dial.label}: ${typeof value === "boolean" ? (value ? "yes" : "no") : value}`];
}

function schemaOf(dial: Control): z.ZodType<ControlValue> {
  switch (dial.type) {
    case "number":
      return (Number.isInteger(dial.step) ? wholeNumber : number)(dial.min, dial.max);
    case "flag":
      return flag;
    case "choice":
      return oneOf(dial.choices);
    case "text":
      return notes;
  }
}

/** A written value as a control holds it, if the control allows it. */
export function dialValue(dial: Control, written: unknown): ControlValue | undefined {
  return schemaOf(dial).safeParse(written).data;
}
