// The one filter for secrets. Every view, log line and report asks it what a viewer may know.
import { itemAt } from "../core/errors.ts";
import { type Names, namesIn } from "../core/events.ts";
import type { Character, Condition, State, Visibility } from "../core/state.ts";
import type { Battle } from "./battle.ts";
import type { Settings } from "./commands.ts";
import type { Happening } from "./entries.ts";
import type { Viewer } from "./view-types.ts";

export const UNKNOWN_UNIT = "Unknown unit";
const UNKNOWN_CHARACTER = "Someone";

export class Sight {
  readonly isGm: boolean;
  /** Whether arithmetic may be shown. It mixes both sides' figures. */
  readonly seesWorking: boolean;
  /** The moment that is looked at. */
  readonly state: State;
  readonly #present: State;
  readonly #enemyStrength: Settings["enemyStrength"];
  readonly #commanded: ReadonlySet<number>;
  readonly #played: ReadonlySet<number>;
  /** The units that the viewer commands or has a character with. */
  readonly #own: ReadonlySet<number>;
  readonly #friendly: ReadonlySet<number>;

  constructor({ state: present, settings }: Battle, viewer: Viewer, state = present) {
    const seat = typeof viewer === "string" ? undefined : viewer;
    const sidesOf = (units: Iterable<number>): number[] => [...units].flatMap((id) => present.units[id]?.side ?? []);
    const escorts = present.characters
      .filter(({ id, condition }) => condition !== "removed" && (seat?.characters.includes(id) ?? true))
      .map(({ unit }) => unit);
    this.isGm = viewer === "gm";
    this.seesWorking = this.isGm || settings.enemyStrength === "exact";
    this.state = state;
    this.#present = present;
    this.#enemyStrength = settings.enemyStrength;
    this.#commanded = new Set(seat?.units);
    this.#played = new Set(seat?.characters);
    this.#own = new Set(seat ? [...seat.units, ...escorts] : []);
    this.#friendly = new Set(seat ? sidesOf(this.#own) : (settings.friendlySides ?? sidesOf(escorts)));
  }

  commands(unit: number): boolean {
    return this.isGm || this.#commanded.has(unit);
  }

  plays(character: number): boolean {
    return this.isGm || this.#played.has(character);
  }

  /** Whether the viewer commands a unit or has a character with it. */
  isWith(unit: number): boolean {
    return this.isGm || this.#own.has(unit);
  }

  isFriendly(side: number): boolean {
    return this.#friendly.has(side);
  }

  /** How a unit appears: the most veiled of how it is now, at the moment looked at, and during an event. */
  sees(unit: number, during?: Happening): Visibility {
    if (this.isWith(unit)) return "shown";
    const is = (veil: "hidden" | "unknown"): boolean =>
      this.#present.units[unit]?.visibility === veil ||
      (during ? during[veil]?.includes(unit) === true : this.state.units[unit]?.visibility === veil);
    return is("hidden") ? "hidden" : is("unknown") ? "unknown" : "shown";
  }

  /** Whether there is a unit, on the field or off it, that the viewer may know of. */
  lists(unit: number): boolean {
    return (this.state.units[unit]?.status ?? "removed") !== "removed" && this.sees(unit) !== "hidden";
  }

  listsCharacter({ unit, condition }: Character): boolean {
    return condition !== "removed" && this.lists(unit) && this.sees(unit) === "shown";
  }

  /** Whether the viewer may know a unit's orders. */
  trusts(unit: number): boolean {
    return this.isGm || (this.sees(unit) === "shown" && this.isFriendly(itemAt(this.state.units, unit).side));
  }

  strengthOf(unit: number): Settings["enemyStrength"] {
    if (this.trusts(unit)) return "exact";
    return this.sees(unit) === "shown" ? this.#enemyStrength : "withheld";
  }

  conditionOf({ condition }: Character): Condition {
    return condition === "missing" && !this.isGm ? "dead" : condition;
  }

  names(state = this.state, during?: Happening): Names {
    const names = namesIn(state);
    const isNamed = (unit: number): boolean => this.sees(unit, during) === "shown";
    return {
      ...names,
      measures: this.#present.setting.measures,
      unit: (id) => (isNamed(id) ? names.unit(id) : UNKNOWN_UNIT),
      gear: (unit, name, instead) => (isNamed(unit) ? name : instead),
      character: (id) => (isNamed(itemAt(state.characters, id).unit) ? names.character(id) : UNKNOWN_CHARACTER),
    };
  }
}
