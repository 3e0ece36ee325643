import { itemAt } from "../../core/errors.ts";
import { valueAt, type Written } from "../../core/setup/setup.ts";
import type { State } from "../../core/state.ts";
import { withChanges } from "../../core/util/changes.ts";
import { type Settings, USUAL_SETTINGS } from "../commands/commands.ts";
import type { Entry, RecordedEvent, Header, Pending } from "./entries.ts";
import { type Claim, holdingOf, Lineage, NO_CLAIM, openingTags, reclaimed, type Tags } from "./lineage.ts";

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
  /** As it was recorded, perhaps under older rules. */
  readonly state: State;
  readonly tags: Tags;
  readonly events: readonly RecordedEvent[];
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
  readonly lineage = new Lineage();
  rulesVersion: number;
  /** What the battle was last renamed to, if that still stands. */
  title: string | undefined;
  /** The picture under the map as a scenario writes it, and the entry that brought its image. */
  picture: { readonly map: unknown; readonly entry: number };
  #settings: Settings = USUAL_SETTINGS;
  /** The units that players roll for. */
  #playerUnits: Claim = NO_CLAIM;
  /** The present as it was after each entry. */
  readonly #presents: Moment[];

  constructor(header: Header) {
    this.header = header;
    this.rulesVersion = header.rulesVersion;
    this.picture = { map: header.scenario.map, entry: 0 };
    const start = { entry: 0, index: 0, commandStart: 0, turnStart: 0, rolled: 0, rulesVersion: header.rulesVersion };
    const { state } = header;
    this.line = [
      { ...start, label: "", state, tags: openingTags(state), events: [], pending: undefined, automatic: [] },
    ];
    this.#presents = [this.present];
  }

  get present(): Moment {
    return itemAt(this.line, this.line.length - 1);
  }

  get settings(): Settings {
    const claim = this.lineage.settled(this.#playerUnits, this.entries.length);
    return { ...this.#settings, playerUnits: [...holdingOf(claim, this.present.tags).units] };
  }

  /** The present as it was just after an entry, even if that has been undone since. */
  presentAfter(entry: number): Moment {
    return itemAt(this.#presents, entry);
  }

  /** The moment that an entry led to, unless that has been undone since. */
  after(entry: number): Moment | undefined {
    const moment = this.#presents[entry];
    return moment && this.line[moment.index] === moment ? moment : undefined;
  }

  /** Throws a `RangeError`, and changes nothing, if the entry cannot follow those before it. */
  add(entry: Entry): void {
    if (entry.n !== this.entries.length + 1) throw new RangeError(`Entry ${entry.n} is out of order`);
    if (entry.settings) this.#configure(entry.settings, entry.n);
    else if (entry.title !== undefined) this.title = entry.title;
    else if (entry.command?.kind === "picture") this.#lay(entry.command.map, entry.n);
    else if (entry.to !== undefined) this.#goTo(entry.to);
    else {
      this.line.push(this.#following(entry));
      this.undone.length = 0;
      if (entry.command?.kind === "conditions" && "title" in { ...entry.command.set }) this.title = undefined;
    }
    this.rulesVersion = entry.rulesVersion ?? this.rulesVersion;
    this.entries.push(entry);
    this.#presents.push(this.present);
  }

  #configure(settings: Partial<Settings>, entry: number): void {
    const known = Object.entries(settings).filter(([key]) => Object.hasOwn(USUAL_SETTINGS, key));
    this.#settings = { ...USUAL_SETTINGS, ...Object.fromEntries(known) };
    const given = { units: this.#settings.playerUnits, characters: [] };
    this.#playerUnits = reclaimed(this.lineage.settled(this.#playerUnits, entry), given, this.present.tags);
  }

  #lay(map: Written | null, entry: number): void {
    const before = this.picture;
    const isMoved = map !== null && !("image" in map);
    this.picture = isMoved
      ? { ...before, map: { image: valueAt(before.map, "image"), ...map } }
      : { map: map ?? undefined, entry };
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
      tags: this.lineage.follow(before.tags, entry, state),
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
