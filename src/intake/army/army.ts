// What was understood of a roster or stat block, and how it joins a scenario.
import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { sum } from "../../core/util/numbers.ts";
import { figure, listed } from "../../core/util/prose.ts";
import type { Remark } from "../../core/setup/roster.ts";
import type { ScenarioSetup, UnitSetup } from "../../core/setup/setup.ts";
import { nameKey } from "../roster/parts.ts";

export interface ArmyUnit {
  /** Undefined if the input names none. */
  readonly side: string | undefined;
  readonly unit: UnitSetup;
}

export interface FoundColumn {
  /** What to call it when mapping it: its title or, if that would not tell it apart, its letter. */
  readonly heading: string;
  readonly title: string;
  /** Its first cell. */
  readonly sample: string;
  /** The game's column that it was read as. Undefined if it was left unused. */
  readonly column: string | undefined;
}

export interface Army {
  readonly title?: string | undefined;
  readonly units: readonly ArmyUnit[];
  /** The gravest first. With any error among them, the units are only a preview. */
  readonly remarks: readonly Remark[];
  readonly columns: readonly FoundColumn[];
  /** The names of a workbook's sheets. */
  readonly sheets: readonly string[];
}

/** What to do with a unit whose name the scenario already has. */
export const REPEATS = ["keep", "replace", "add"] as const;
export type Repeats = (typeof REPEATS)[number];

export interface Joining {
  /** `keep` by default, so that importing twice changes nothing. */
  readonly existing?: Repeats;
  /** For units that name no side. By default they take an empty side, or form a new one. */
  readonly side?: string;
}

export interface Joined {
  readonly scenario: ScenarioSetup;
  /** The names of the units that the scenario already had. */
  readonly existing: readonly string[];
  /** The new names of units that had to be told apart from others. */
  readonly renamed: readonly string[];
}

type Side = { name: string; readonly units: UnitSetup[] };

export function addArmy(
  scenario: ScenarioSetup,
  army: Army,
  { existing: repeats = "keep", side: chosen }: Joining = {},
): Joined {
  if (army.remarks.some(({ kind }) => kind === "error")) {
    throw new InputError(army.remarks.filter(({ kind }) => kind === "error").map(({ message }) => ({ message })));
  }
  const sides: Side[] = scenario.sides.map((side) => ({ ...side, units: [...side.units] }));
  const places = new Map(
    sides.flatMap((side) => side.units.map(({ name }, index) => [nameKey(name), { side, index }] as const)),
  );
  const sideCalled = (name: string): Side | undefined => sides.find((side) => nameKey(side.name) === nameKey(name));
  const wanted = new Set(army.units.map(({ side = chosen }) => nameKey(side ?? "")));
  // A new scenario's sides stand empty until they are given an army.
  const vacant = sides.filter(({ name, units }) => units.length === 0 && !wanted.has(nameKey(name)));
  const openSide = (name: string | undefined): Side => {
    const side = vacant.shift() ?? { name: firstFree("Side", 1, (free) => sideCalled(free) !== undefined), units: [] };
    if (!sides.includes(side) && sides.push(side) > LIMITS.sides) {
      throw new InputError(`That would be past the limit of ${LIMITS.sides} sides`);
    }
    return Object.assign(side, name !== undefined && { name });
  };
  let unnamed: Side | undefined;
  const [existing, renamed]: [string[], string[]] = [[], []];

  for (const { side: named = chosen, unit } of army.units) {
    let { name } = unit;
    // Both armies may have their Archers, but a scenario's names are unique.
    const holder = places.get(nameKey(name));
    if (holder && named !== undefined && holder.side !== sideCalled(named)) name = `${name} (${named})`;
    const place = places.get(nameKey(name));
    if (place) existing.push(name);
    if (place && repeats !== "add") {
      const { side, index } = place;
      // Its place on the map and its orders stay.
      if (repeats === "replace")
        side.units[index] = { ...side.units[index], ...unit, name: side.units[index]?.name ?? name };
      continue;
    }
    if (place) name = firstFree(name, 2, (numbered) => places.has(nameKey(numbered)));
    if (name !== unit.name) renamed.push(name);
    const side =
      named === undefined ? (place?.side ?? (unnamed ??= openSide(named))) : (sideCalled(named) ?? openSide(named));
    places.set(nameKey(name), { side, index: side.units.push({ ...unit, name }) - 1 });
  }
  if (sum(sides, ({ units }) => units.length) > LIMITS.units) {
    throw new InputError(`That would be past the limit of ${figure(LIMITS.units)} units`);
  }
  const untitled = scenario.title === undefined && scenario.sides.every(({ units }) => units.length === 0);
  return { scenario: { ...(untitled && army.title && { title: army.title }), ...scenario, sides }, existing, renamed };
}

/** The first few of what may be thousands of names. */
export function someOf(names: readonly string[]): string {
  return listed(names.length > 6 ? [...names.slice(0, 5), `${figure(names.length - 5)} more`] : names);
}

function firstFree(stem: string, from: number, taken: (name: string) => boolean): string {
  let number = from;
  while (taken(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}
