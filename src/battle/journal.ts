import { itemAt } from "../core/errors.ts";
import type { State } from "../core/state.ts";
import { withChanges } from "../core/changes.ts";
import { type Settings, USUAL_SETTINGS } from "./commands.ts";
import type { Entry, Happening, Header, Pending } from "./entries.ts";

/** The battle as it stood after an entry. */
export interface Moment {
  /** That entry's number, or 0 for the opening. */
  readonly entry: number;
  /** Its position in the live line. */
  readonly index: number;
  /** The positions of the first moment of its command, and of its turn. */
  readonly commandStart: number;
  readonly turnStart: number;
  readonly label: string;
  readonly state: State;
  readonly events: readonly Happening[];
  readonly pending: Pending | undefined;
  /** The units that act by themselves. */
  readonly automatic: readonly number[];
  /** How many rolls have been made, which is where generated dice go on from. */
  readonly rolled: number;
  /** The version of the rules that `state` was worked out under. */
  readonly rulesVersion: number;
}

/** A battle's entries, and what they add up to. It applies recorded changes and knows no rules. */
export class Journal {
  readonly header: Header;
  readonly entries: Entry[] = [];
  /** The live line: from the opening to the present, less whatever was undone. */
  readonly line: Moment[];
  /** What each undo took off the line, the latest last. */
  readonly undone: Moment[][] = [];
  settings: Settings = USUAL_SETTINGS;
  rulesVersion: number;
  /** The present as it was after each entry. */
  readonly #presents: Moment[];

  constructor(header: Header) {
    this.header = header;
    this.rulesVersion = header.rulesVersion;
    const start = { entry: 0, index: 0, commandStart: 0, turnStart: 0, rolled: 0, rulesVersion: header.rulesVersion };
    this.line = [{ ...start, label: "", state: header.state, events: [], pending: undefined, automatic: [] }];
    this.#presents = [this.present];
  }

  get present(): Moment {
    return itemAt(this.line, this.line.length - 1);
  }

  /** The moment that an entry led to, unless that has been undone since. */
  after(entry: number): Moment | undefined {
    const moment = this.#presents[entry];
    return moment && this.line[moment.index] === moment ? moment : undefined;
  }

  /** Throws a `RangeError`, and changes nothing, if the entry cannot follow those before it. */
  add(entry: Entry): void {
    if (entry.n !== this.entries.length + 1) throw new RangeError(`Entry ${entry.n} is out of order`);
    if (entry.settings) this.settings = entry.settings;
    else if (entry.to !== undefined) this.#goTo(entry.to);
    else {
      this.line.push(this.#following(entry));
      this.undone.length = 0;
    }
    this.rulesVersion = entry.rulesVersion ?? this.rulesVersion;
    this.entries.push(entry);
    this.#presents.push(this.present);
  }

  #goTo(entry: number): void {
    const earlier = this.after(entry);
    if (earlier && earlier !== this.present) this.undone.push(this.line.splice(earlier.index + 1));
    else if (this.undone.at(-1)?.at(-1)?.entry !== entry) throw new RangeError(`Entry ${entry} is out of reach`);
    else for (const moment of this.undone.pop() ?? []) this.line.push(moment);
  }

  #following(entry: Entry): Moment {
    const { n, command, label, changes = [], events = [], rolls = [], pending, automatic } = entry;
    const before = this.present;
    const index = before.index + 1;
    const state = withChanges(before.state, changes);
    if (!isState(state)) throw new RangeError(`Entry ${n} leaves no battle`);
    return {
      entry: n,
      index,
      commandStart: command ? index : before.commandStart,
      turnStart: state.turn === before.state.turn ? before.turnStart : index,
      label: label ?? before.label,
      state,
      events,
      pending,
      automatic: automatic ?? before.automatic,
      rolled: before.rolled + rolls.length,
      rulesVersion: entry.rulesVersion ?? this.rulesVersion,
    };
  }
}

function isState({ setting, units, characters, turn }: Partial<State>): boolean {
  return Array.isArray(setting?.sides) && Array.isArray(units) && Array.isArray(characters) && Number.isInteger(turn);
}
