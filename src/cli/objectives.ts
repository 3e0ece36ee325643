// Tables that give a column to each objective, which would be too wide under their full labels.
import { chanceText } from "../forecast/wording.ts";

type Labelled = { readonly side: string; readonly label: string };

export const objectiveHeadings = (objectives: readonly Labelled[]): string[] =>
  objectives.map((_, index) => `[${index + 1}]`);

export const objectiveCells = (chances: readonly number[]): string[] => chances.map((chance) => chanceText(chance));

export function objectiveKey(objectives: readonly Labelled[]): string[] {
  return objectives.map(({ side, label }, index) => `[${index + 1}] is the chance that ${side} meets: ${label}`);
}
