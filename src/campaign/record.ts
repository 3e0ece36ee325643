// What a campaign keeps of a battle: enough to go on without its file.
import type { Battle } from "../battle/battle.ts";
import { markOf } from "../battle/journal/mark.ts";
import { logOf } from "../battle/views/log.ts";
import { itemAt } from "../core/errors.ts";
import { describeOutcome, namesIn } from "../core/events.ts";
import type { Situation } from "../core/rule-set.ts";
import type { Heads, Remnant } from "../core/setup/remnant.ts";
import type { TroopSetup, Written } from "../core/setup/setup.ts";
import { isAlive, listedUnits, type Unit } from "../core/state.ts";
import { sum } from "../core/util/numbers.ts";
import { distinctNames, lastingConditions } from "./carrying.ts";
import { isSame } from "../core/util/changes.ts";
import { featsOf } from "../battle/views/feats.ts";

export const STANDINGS = ["fit", "prisoner", "missing", "dead"] as const;
export type Standing = (typeof STANDINGS)[number];

export interface Group extends Heads {
  readonly troop: TroopSetup;
  /** The troop as it was first mustered. */
  readonly issued: TroopSetup;
}

export interface Hero extends Pick<Group, "troop" | "issued"> {
  readonly written: Remnant["characters"][number]["written"];
  readonly standing: Standing;
}

export interface UnitRecord {
  readonly side: string;
  readonly keys: Remnant["keys"];
  /** The rank and file. Characters are counted apart. */
  readonly groups: readonly Group[];
  readonly heroes: readonly (Hero & {
    readonly feats: readonly string[] /** Those that the players saw. */;
    readonly seen: readonly string[];
  })[];
}

export interface BattleRecord {
  readonly title: string;
  /** Its file's name when it was entered. `mark` finds it under any other. */
  readonly file: string;
  readonly mark: string;
  readonly revision: number;
  readonly outcome: string;
  readonly conditions: Written;
  /** The rank and file who took the field, by the name that their unit had then, and has now. */
  readonly sent: readonly { readonly name: string; readonly now: string; readonly heads: number }[];
  readonly units: readonly UnitRecord[];
}

export const headsOf = ({ fit, wounded, prisoners, dead }: Heads): number => fit + wounded + prisoners + dead;

/** A unit's rank and file and its characters, each of whom is taken out of the heads that they are likeliest among. */
export function booksOf(
  { rules, state }: Situation,
  unit: Unit,
): { keys: Remnant["keys"]; groups: Group[]; heroes: Hero[] } {
  const { keys, groups: whole, characters } = rules.remnantOf(state, unit.id);
  const groups = whole.map((group, index) => ({ ...group, issued: itemAt(unit.profile.setup.troops, index) }));
  const heroes = characters.map(({ written, group, condition }): Hero => {
    const alive = isAlive({ condition });
    const order = alive
      ? (["fit", "prisoners", "wounded", "dead"] as const)
      : (["dead", "wounded", "prisoners", "fit"] as const);
    const own = itemAt(groups, group);
    const from = [own, ...groups].find((each) => headsOf(each) > 0);
    const heads = order.find((key) => from?.[key]);
    if (from && heads) from[heads]--;
    const free = unit.status === "surrendered" ? "prisoner" : "fit";
    return {
      written,
      troop: own.troop,
      issued: own.issued,
      standing: alive ? free : condition === "dead" ? "dead" : "missing",
    };
  });
  return { keys, groups, heroes };
}

export function recordOf(battle: Battle, file: string): BattleRecord {
  const { rules, state } = battle;
  const { setting, outcome, turn } = state;
  const opening = battle.situationAt(0);
  const [log, shown] = [logOf(battle, "gm"), logOf(battle, "screen")];
  const listed = listedUnits(state);
  const names = distinctNames(state, listed);
  const nameOf = (unit: Unit): string => names.get(unit) ?? unit.profile.name;
  // A unit that the GM took off the table never fought. One that joined another did.
  const events = battle.journal.line.flatMap((moment) => moment.events.map(({ event }) => event));
  const merged = new Set(events.flatMap((event) => (event.kind === "merged" && "target" in event ? event.target : [])));
  const sent = opening.state.units.flatMap((unit) => {
    const after = itemAt(state.units, unit.id);
    if (after.status === "removed" && !merged.has(unit.id)) return [];
    return { name: unit.profile.name, now: nameOf(after), heads: sum(booksOf(opening, unit).groups, headsOf) };
  });
  const units = listed.map((unit): UnitRecord => {
    const { keys, groups, heroes } = booksOf(battle, unit);
    return {
      side: itemAt(setting.sides, unit.side).name,
      keys: { ...keys, name: nameOf(unit) },
      groups,
      heroes: heroes.map((hero) => {
        const id = state.characters.findIndex((each) => each.name === hero.written.name && each.unit === unit.id);
        return { ...hero, feats: featsOf(log, id, rules.turnName), seen: featsOf(shown, id, rules.turnName) };
      }),
    };
  });
  return {
    title: setting.title,
    file,
    mark: markOf(battle),
    revision: battle.revision,
    outcome: outcome
      ? describeOutcome(outcome, turn, namesIn(state), rules.turnName)
      : `Broken off in ${rules.turnName.toLowerCase()} ${turn}`,
    conditions: lastingConditions(state),
    sent,
    units,
  };
}

/** Whether a battle has been played on, or undone, to another end than the one on record. */
export function endsOtherwise(battle: Battle, record: BattleRecord): boolean {
  if (battle.revision === record.revision) return false;
  const gist = ({ outcome, units }: BattleRecord): unknown => JSON.parse(JSON.stringify([outcome, units]));
  return !isSame(gist(recordOf(battle, record.file)), gist(record));
}
