// Lines to units: a row is a troop group, rows of one unit make a mixed unit, and a row of arms joins the group above.
import { quoted } from "../../core/prose.ts";
import type { ArmKind, Column, Remark, RosterFormat } from "../../core/roster.ts";
import type { Written } from "../../core/setup.ts";
import { sameWord, suggestion } from "../../core/suggest.ts";
import type { Stock } from "../../rules/troops.ts";
import { COUNT, SIDE, TROOP, UNIT } from "./columns.ts";
import { type Entry, entryFor, type Line } from "./lines.ts";
import { fillIn, type Fills, nameKey, type Origin, type Part, put, valueIn } from "./parts.ts";
import type { Remarks } from "./remarks.ts";

export interface Mustered {
  readonly side: string | undefined;
  readonly unit: Part;
  readonly troops: Part[];
  /** The first of its troops to come from the library, which may also say how such a unit is led. */
  stock?: Stock;
}

export interface Mustering {
  readonly format: RosterFormat;
  readonly library: readonly Stock[];
  readonly fills: Fills;
  readonly remarks: Remarks;
  /** Filled in as parts are made. */
  readonly origins: Map<object, Origin>;
}

const nameIn = (line: Line, column: Column): string | undefined => entryFor(line, column)?.value as string | undefined;
const sameName = (a: unknown, b: unknown): boolean => nameKey(String(a)) === nameKey(String(b));

export class UnitReader {
  readonly #with: Mustering;
  readonly #needed: readonly Column[];
  readonly #units = new Map<string, Mustered>();
  #side: string | undefined;
  #unitName: string | undefined;
  #last: Mustered | undefined;

  /** `side` is for rows that name none. */
  constructor(mustering: Mustering, side: string | undefined) {
    this.#with = mustering;
    this.#needed = mustering.format.columns.filter(({ of, required }) => of === "group" && required);
    this.#side = side;
  }

  read(lines: readonly Line[]): Mustered[] {
    for (const [index, line] of lines.entries()) {
      if (line.caption !== undefined && this.#takeCaption(line, line.caption, lines[index + 1])) continue;
      line.report();
      this.#take(line);
    }
    return [...this.#units.values()].filter(({ unit, troops }) => {
      const message = `${quoted(String(unit.name))} has no troops, and is left out`;
      if (troops.length === 0) this.#say("guess", message, this.#with.origins.get(unit)?.line);
      return troops.length > 0;
    });
  }

  #say(kind: Remark["kind"], message: string, line?: Line, entry?: Pick<Entry, "heading">): void {
    this.#with.remarks.add({ kind, message }, { sheet: line?.sheet, row: line?.row, heading: entry?.heading });
  }

  /** A row of one cell names the side or unit below it, or is a remark of the GM's. */
  #takeCaption(line: Line, caption: string, next: Line | undefined): boolean {
    const column = line.entries[0]?.meaning.column;
    const has = (wanted: Column): boolean => line.headings.some(({ meaning }) => meaning?.column === wanted);
    const nameColumn = has(UNIT) ? UNIT : TROOP;
    if (column && column !== SIDE && column !== nameColumn && /\d/.test(caption) === (column.kind !== "name"))
      return false;
    if (this.#listed(caption) || (next && column === SIDE)) return false;
    if (next && column === UNIT && !entryFor(next, UNIT) && next.caption === undefined) return false;
    if (next && !has(SIDE) && (column === nameColumn || line.headings[0] === line.entries[0]?.heading)) {
      this.#side = caption.replace(/:$/, "");
      this.#unitName = undefined;
      this.#say("guess", `${quoted(caption)} is taken for the name of the side below it`, line);
    } else this.#say(column ? "guess" : "note", `${quoted(caption)} stands alone, and is left out`, line);
    return true;
  }

  #take(line: Line): void {
    const side = nameIn(line, SIDE);
    if (side !== undefined && !sameName(side, this.#side))
      [this.#side, this.#unitName, this.#last] = [side, undefined, undefined];
    this.#unitName = nameIn(line, UNIT) ?? this.#unitName;
    const own = line.entries.filter(({ borrowed }) => !borrowed);
    const troopName = nameIn(line, TROOP);
    const hasArms = own.some(({ meaning }) => !["side", "unit", "group"].includes(meaning.column.of));
    const hasFigures = own.some(
      ({ meaning: { column } }) => column.of === "group" && column !== TROOP && column.kind !== "prose",
    );
    const unitName =
      this.#unitName ?? troopName ?? (hasFigures ? undefined : (this.#last?.unit.name as string | undefined));
    if (unitName === undefined) {
      if (hasFigures || hasArms) this.#say("error", "names no unit: give it a name under Unit", line);
      return;
    }
    const mustered = this.#unit(unitName, line);
    const above = mustered.troops.at(-1);
    const continues = above && !hasFigures && (troopName === undefined || sameName(troopName, above.name));
    const namesTroops = troopName !== undefined || entryFor(line, COUNT) !== undefined || this.#listed(unitName);
    if (continues)
      this.#arm(
        above,
        line,
        line.entries.filter(({ meaning }) =>
          own.some((it) => it.meaning.column.of === meaning.column.of && it.meaning.slot === meaning.slot),
        ),
      );
    else if (hasFigures || hasArms || namesTroops) mustered.troops.push(this.#group(line, mustered));
    this.#last = mustered;
  }

  #unit(name: string, line: Line): Mustered {
    const key = `${nameKey(this.#side ?? "")}\n${nameKey(name)}`;
    const mustered = this.#units.get(key) ?? { side: this.#side, unit: { name }, troops: [] };
    if (!this.#units.has(key)) this.#with.origins.set(mustered.unit, { of: "unit", line });
    this.#units.set(key, mustered);
    for (const entry of line.entries) {
      const { column } = entry.meaning;
      if (column.of !== "unit" || column === UNIT || entry.value === undefined) continue;
      const earlier = valueIn(mustered.unit, column);
      if (earlier === undefined) put(mustered.unit, column, entry.value);
      else if (!sameName(JSON.stringify(earlier), JSON.stringify(entry.value))) {
        this.#say(
          "error",
          `a unit has one ${column.title}, and ${quoted(name)} already has ${JSON.stringify(earlier)}`,
          line,
          entry,
        );
      }
    }
    return mustered;
  }

  #listed(name: string): Stock | undefined {
    const { library } = this.#with;
    const names = library.map(({ troop }) => troop.name);
    const forms = [
      name,
      `${name}s`,
      name.replace(/s$/i, ""),
      name.replace(/men$/i, "man"),
      name.replace(/man$/i, "men"),
    ];
    const found = forms.map((form) => sameWord(form, names)).find(Boolean);
    return library.find(({ troop }) => troop.name === found);
  }

  #group(line: Line, mustered: Mustered): Part {
    const { unit, troops } = mustered;
    const { library, fills, origins } = this.#with;
    const entries = line.entries.filter(({ meaning }) => meaning.column.of === "group");
    const name = nameIn(line, TROOP) ?? String(unit.name);
    const lacking = this.#needed.filter((column) => !entryFor(line, column));
    const stock = lacking.length > 0 ? this.#listed(name) : undefined;
    const { count: _usual, ...listed }: Written = stock?.troop ?? {};
    if (stock) mustered.stock ??= stock;
    const group: Part = {};
    for (const { meaning, value } of entries)
      if (meaning.column === TROOP || meaning.column === COUNT) put(group, meaning.column, value);
    Object.assign(group, structuredClone(listed));
    for (const { meaning, value } of entries) put(group, meaning.column, value);
    const origin: Origin = { of: "group", line, listed: stock !== undefined };
    origins.set(group, origin);

    const count = entryFor(line, COUNT);
    if (count?.borrowed === "merged")
      this.#say("error", "is merged over two troop groups: give each its own count", line, count);
    const above = troops.at(-1);
    if (origin.listed) {
      if (lacking.length < this.#needed.length)
        this.#say("guess", "its blanks are filled from the library's troop of that name", line);
      else this.#say("note", "takes its figures from the troop library", line);
    } else if (
      line.entries.every(
        ({ meaning }) => meaning.column.kind === "name" || meaning.column === COUNT || meaning.column.of === "unit",
      ) &&
      !lacking.some((column) => fills.has(column))
    ) {
      const names = library.map(({ troop }) => troop.name);
      const help = names.length > 0 ? `: ${suggestion(name, names)}` : "";
      this.#say("error", `${quoted(name)} has no figures, and is not in the troop library${help}`, line);
      origins.delete(group);
    } else if (above) this.#compare(group, above, line);
    this.#arm(group, line, line.entries);
    return group;
  }

  /** Within a unit, a blank may mean "as above". It does for a figure that nobody is without. */
  #compare(group: Part, above: Part, line: Line): void {
    for (const heading of line.headings) {
      const column = heading.meaning?.column;
      if (column?.of !== "group" || column === COUNT || entryFor(line, column) || this.#with.fills.has(column))
        continue;
      const value = valueIn(above, column);
      if (column.required && value !== undefined) {
        put(group, column, value);
        this.#say("guess", "is blank, and is taken to be as above", line, { heading });
      } else if (value && column.kind === "number" && line.isBlank(heading)) {
        this.#say("guess", "is blank, and is read as none: write ditto if it is as above", line, { heading });
      }
    }
    if (group.name !== undefined && group.name === above.name && group.count === above.count) {
      this.#say(
        "guess",
        "has the name and count of the row above, and is counted as more troops: for a second weapon, leave their figures blank",
        line,
      );
    }
  }

  #arm(group: Part, line: Line, entries: readonly Entry[]): void {
    for (const kind of this.#with.format.arms) {
      const mine = entries.filter(({ meaning }) => meaning.column.of === kind.key);
      for (const slot of new Set(mine.map(({ meaning }) => meaning.slot))) {
        const cells: Part = {};
        for (const { meaning, value } of mine) if (meaning.slot === slot) put(cells, meaning.column, value);
        if (Object.keys(cells).length === 1 && sameName(cells.name, "unarmed")) continue;
        fillIn(cells, kind.key, this.#with.fills);
        const arm = kind.fromCells?.(cells, (message) => this.#say("guess", message, line)) ?? cells;
        this.#with.origins.set(arm, { of: kind.key, line, slot });
        this.#give(group, kind, arm, line);
      }
    }
  }

  #give(group: Part, { key, single }: ArmKind, arm: Written, line: Line): void {
    const held = group[key] as Written[] | undefined;
    if (!single && held) held.push(arm);
    else if (!single) group[key] = [arm];
    else if (!held || !this.#with.origins.has(held)) group[key] = arm;
    else this.#say("guess", `a troop group has one ${key} in this game, so the second is left out`, line);
  }
}
