// The armies' books. Every head is in exactly one of a unit's columns, and every character in one unit.
import { InputError, itemAt } from "../core/errors.ts";
import type { RuleSet } from "../core/rule-set.ts";
import type { Heads, Mending } from "../core/setup/remnant.ts";
import type { TroopSetup, UnitSetup, Written } from "../core/setup/setup.ts";
import { apportion, sum } from "../core/util/numbers.ts";
import { counted, quoted } from "../core/util/prose.ts";
import { suggestion } from "../core/util/suggest.ts";
import { freeName } from "../intake/free-name.ts";
import { nameKey } from "../intake/roster/parts.ts";
import { assembled, keysAlone, sortOf } from "./assembly.ts";
import type { Entry, Recovery } from "./changes.ts";
import { type BattleRecord, type Group, type Hero, headsOf, type UnitRecord } from "./record.ts";

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

export interface Company {
  readonly side: string;
  keys: UnitRecord["keys"];
  groups: Mutable<Group>[];
  /** The scenario that it has marched to, or null in camp. */
  away: string | null;
  /** How many were fit, by the number of the entry after which they were. */
  readonly strength: [entry: number, fit: number][];
}

export interface Member extends Mutable<Hero> {
  company: Company;
  readonly deeds: { readonly battle: string; readonly feats: readonly string[] }[];
}

export const totalOf = ({ groups }: Pick<UnitRecord, "groups">, column: keyof Heads): number =>
  sum(groups, (group) => group[column]);

export class Ledger {
  readonly companies = new Map<string, Company>();
  readonly members = new Map<string, Member>();
  readonly #rules: RuleSet;
  #entries = 0;

  constructor(rules: RuleSet) {
    this.#rules = rules;
  }

  /** Throws an `InputError`, having changed nothing, if the entry does not fit the books. */
  enter(entry: Entry): void {
    this.#apply(entry);
    const heroes = new Map<Company, number>();
    for (const { company, standing } of this.members.values())
      if (standing === "fit") heroes.set(company, (heroes.get(company) ?? 0) + 1);
    for (const company of this.companies.values()) {
      const fit = totalOf(company, "fit") + (heroes.get(company) ?? 0);
      if (company.strength.at(-1)?.[1] !== fit) company.strength.push([this.#entries + 1, fit]);
    }
    this.#entries++;
  }

  /** Those of a unit who can take the field. */
  setupOf(company: Company): UnitSetup | undefined {
    return assembled(
      company.keys,
      company.groups,
      this.#membersOf(company).filter(({ standing }) => standing === "fit"),
    );
  }

  inCamp(name: string): Company {
    const company = this.companies.get(nameKey(name));
    const names = (): string[] => [...this.companies.values()].map(({ keys }) => keys.name);
    if (!company) throw new InputError(`No unit is called ${quoted(name)}: ${suggestion(name, names())}`);
    if (company.away !== null)
      throw new InputError(`${name} has marched to ${quoted(company.away)}: enter that battle, or call the march off`);
    return company;
  }

  #membersOf(company: Company): Member[] {
    return [...this.members.values()].filter((member) => member.company === company);
  }

  #apply(entry: Entry): void {
    switch (entry.kind) {
      case "battle":
        return this.#fight(entry.battle);
      case "rest":
        // A unit may be gone if an earlier battle has ended otherwise since. The others still rested.
        for (const recovery of entry.units) this.#rest(recovery);
        return;
      case "replace":
        return this.#replace(this.inCamp(entry.unit), entry.heads);
      case "free": {
        const company = this.inCamp(entry.unit);
        const held = totalOf(company, "prisoners");
        if (entry.heads > held)
          throw new InputError(`${entry.unit} has only ${counted(held, "prisoner")} in enemy hands`);
        return move(company, "prisoners", "fit", entry.heads);
      }
      case "merge":
        return this.#merge(this.inCamp(entry.unit), this.inCamp(entry.into));
      case "reward":
        for (const each of [...this.inCamp(entry.unit).groups, ...this.#membersOf(this.inCamp(entry.unit))])
          each.troop = this.#rules.veterans(each.troop);
        return;
      case "post":
        return this.#post(entry.character, entry.unit);
      case "march":
        for (const company of entry.units.map((unit) => this.inCamp(unit))) company.away = entry.scenario;
        return;
      case "recall":
        for (const company of this.companies.values()) if (company.away === entry.scenario) company.away = null;
        return;
      case "retitle":
    }
  }

  #open(side: string, keys: Company["keys"], fit?: number): Company {
    const company = {
      side,
      keys,
      groups: [],
      away: null,
      strength: fit === undefined ? [] : [[this.#entries, fit] as [number, number]],
    };
    this.companies.set(nameKey(keys.name), company);
    return company;
  }

  /** Those who took the field leave the books, and come back as the battle left them. Any more than it had are new. */
  #fight({ title, sent, units }: BattleRecord): void {
    const fought = new Map<string, Company>();
    for (const { name, now, heads } of sent) {
      const company = this.companies.get(nameKey(name));
      if (!company) continue;
      move(company, "fit", undefined, heads);
      // Whoever marched with it and was left out of the battle is back in camp.
      const { away } = company;
      if (away !== null) this.#apply({ kind: "recall", scenario: away });
      fought.set(nameKey(now), company);
    }
    for (const [now, company] of fought) {
      if (this.companies.has(now)) continue;
      this.companies.delete(nameKey(company.keys.name));
      this.companies.set(now, company);
    }
    // A scenario may have another name for an army's side.
    const sides = new Map(
      units.flatMap(({ side, keys }) => {
        const known = fought.get(nameKey(keys.name));
        return known ? [[side, known.side] as const] : [];
      }),
    );
    for (const { side, keys, groups, heroes } of units) {
      const company =
        this.companies.get(nameKey(keys.name)) ??
        this.#open(sides.get(side) ?? side, keys, sum(groups, headsOf) + heroes.length);
      company.keys = keys;
      for (const group of groups) absorb(company, group, "latest");
      for (const { feats, seen: _seen, ...hero } of heroes) {
        const before = this.members.get(nameKey(hero.written.name));
        const deeds = [...(before?.deeds ?? []), { battle: title, feats }];
        this.members.set(nameKey(hero.written.name), {
          ...hero,
          issued: before?.issued ?? hero.issued,
          company,
          deeds,
        });
      }
    }
  }

  #rest({ unit, returning, healed, repaired, rearmed }: Recovery): void {
    const company = this.companies.get(nameKey(unit));
    if (!company || company.away !== null) return;
    move(company, "wounded", "fit", returning);
    const mending: Mending = { healed: healed / 100, repaired: repaired / 100, rearmed: rearmed / 100 };
    const mend = (troop: TroopSetup, issued: TroopSetup, characters: Written[] = []): UnitSetup =>
      this.#rules.mended({ name: unit, troops: [troop], characters }, mending, [issued]);
    for (const group of company.groups) group.troop = itemAt(mend(group.troop, group.issued).troops, 0);
    for (const member of this.#membersOf(company).filter(({ standing }) => standing === "fit")) {
      const { troops, characters } = mend(member.troop, member.issued, [member.written]);
      [member.troop, member.written] = [itemAt(troops, 0), itemAt(characters as Member["written"][], 0)];
    }
  }

  /** They fill the gaps in each troop group, and share the unit's wear. */
  #replace({ groups, keys }: Company, heads: number): void {
    const gaps = groups.map((group) => headsOf(group) - group.fit);
    const weights = gaps.some(Boolean) ? gaps : groups.map(headsOf);
    if (!weights.some(Boolean)) throw new InputError(`${keys.name} has no rank and file for replacements to be like`);
    for (const [index, count] of apportion(heads, weights).entries()) itemAt(groups, index).fit += count;
  }

  #merge(remnant: Company, into: Company): void {
    if (remnant === into || remnant.side !== into.side)
      throw new InputError("A unit merges into another of its own army");
    for (const group of remnant.groups) absorb(into, group, "larger");
    for (const member of this.#membersOf(remnant)) member.company = into;
    this.companies.delete(nameKey(remnant.keys.name));
  }

  #post(character: string, unit: string | undefined): void {
    const member = this.members.get(nameKey(character));
    if (!member) throw new InputError(`No character is called ${quoted(character)}`);
    if (member.standing === "dead") throw new InputError(`${character} is dead`);
    const from = this.inCamp(member.company.keys.name);
    const alone = (): Company =>
      this.#open(
        from.side,
        keysAlone(
          from.keys,
          freeName(member.written.name, (name) => this.companies.has(nameKey(name))),
        ),
      );
    member.company = unit === undefined ? alone() : this.inCamp(unit);
    member.standing = "fit";
    if (sum(from.groups, headsOf) === 0 && this.#membersOf(from).length === 0)
      this.companies.delete(nameKey(from.keys.name));
  }
}

/** Moves up to `heads` from one column to another, or off the books, evenly over the troop groups. */
function move(company: Company, from: keyof Heads, to: keyof Heads | undefined, heads: number): void {
  const moving = Math.min(heads, totalOf(company, from));
  const shares =
    moving === 0
      ? []
      : apportion(
          moving,
          company.groups.map((group) => group[from]),
        );
  for (const [index, share] of shares.entries()) {
    const group = itemAt(company.groups, index);
    group[from] -= share;
    if (to) group[to] += share;
  }
}

/** Troops of one sort share one state of wear: that of the latest to come, or of the larger part. */
function absorb(company: Company, group: Group, wear: "latest" | "larger"): void {
  const fellows = company.groups.find(
    ({ troop, issued }) => sortOf(troop) === sortOf(group.troop) && [issued.mdc, troop.mdc].includes(group.issued.mdc),
  );
  if (!fellows) return void company.groups.push({ ...group });
  if (wear === "latest" || group.fit > fellows.fit) fellows.troop = group.troop;
  for (const column of ["fit", "wounded", "prisoners", "dead"] as const) fellows[column] += group[column];
}
