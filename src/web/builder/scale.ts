import type { Field } from "../../core/geometry.ts";
import { FOOT, INCH, type MeasureSystem } from "../../core/measures.ts";
import { figure } from "../../core/prose.ts";

const TABLE = { long: 6 * FOOT, short: 4 * FOOT };

/** The least of 1, 2, 5, 10, 20… that is no smaller. */
function roundedUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return ([1, 2, 5].find((step) => step * power >= value) ?? 10) * power;
}

/** The largest round scale at which the field fits on a wargames table. */
export function suggestedScale({ width, height }: Field, measures: MeasureSystem): string {
  const ratio = Math.max(Math.max(width, height) / TABLE.long, Math.min(width, height) / TABLE.short);
  if (measures === "metric") {
    const metres = roundedUp(ratio / 100);
    return metres < 1000 ? `1 cm = ${figure(metres)} m` : `1 cm = ${figure(metres / 1000)} km`;
  }
  const feet = (ratio * INCH) / FOOT;
  return feet <= 2000 ? `1 inch = ${figure(roundedUp(feet))} ft` : `1 inch = ${figure(roundedUp(feet / 5280))} mi`;
}
