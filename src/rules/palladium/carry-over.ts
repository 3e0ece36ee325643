// A unit's survivors, written as a unit for the next battle.
import type { Control, ControlValue } from "../../core/descriptions.ts";
import { itemAt } from "../../core/errors.ts";
import { apportion, sum } from "../../core/numbers.ts";
import type { UnitSetup, Written } from "../../core/setup.ts";
import { charactersWith } from "../../core/state.ts";
import { fallen } from "./aftermath.ts";
import { isAlive, POOLS, poolsFrom, unitPool } from "./characters.ts";
import { survivors } from "./defense.ts";
import { weaponKey } from "./offense.ts";
import { isCovered, poolsLess } from "./profile.ts";
import { type Group, groupsOf, withGroups } from "./regroup.ts";
import { checkedUnit } from "./schema.ts";
import { PERSONAL_PER_POINT, type Pools, type State, type Unit } from "./state.ts";
import type { Troop } from "./troops.ts";

export const RECOVERIES: readonly Control[] = [
  { key: "repaired", label: "MDC is repaired", type: "flag", value: false },
  { key: "healed", label: "SDC and HP are healed", type: "flag", value: false },
  { key: "rested", label: "PPE and ISP are restored", type: "flag", value: false },
  { key: "rearmed", label: "Ammunition is made up", type: "flag", value: false },
  {
    key: "rescued",
    label: "Survivors of destroyed units return",
    help: "They come back healed, with their armor repaired.",
    type: "flag",
    value: false,
  },
];

type Recovered = Readonly<Record<string, ControlValue>>;

export function carryOver(state: State, id: number, given: Recovered): UnitSetup | null {
  const unit = itemAt(state.units, id);
  const destroyed = unit.status === "destroyed";
  if (unit.status === "removed" || unit.status === "surrendered" || (destroyed && !given.rescued)) return null;
  const recovered = destroyed ? { ...given, repaired: true, healed: true } : given;
  const { troops } = checkedUnit(unit.profile.setup);
  const living = charactersWith(state, unit).filter(isAlive);
  const counts = headsLeft(state, unit, troops);
  const groups = groupsOf(unit.profile.setup).map(({ troop, characters }, index): Group => {
    const kept = characters.flatMap(({ lost: _before, ...written }) => {
      const character = living.find(({ name }) => name === written.name);
      return character
        ? { ...written, lost: someOf(unrecovered(poolsLess(character.full, character.left), recovered)) }
        : [];
    });
    return { troop, count: Math.max(itemAt(counts, index), kept.length), characters: kept };
  });
  const remaining = troops.map((troop, index) => ({ ...troop, count: itemAt(groups, index).count }));
  if (remaining.every(({ count }) => count === 0)) return null;
  const worn = groups.map((group, index) => ({
    ...group,
    troop: asWorn(unit, group.troop, itemAt(troops, index), remaining, recovered),
  }));
  const { at: _at, order: _order, hidden: _hidden, unknown: _unknown, ...setup } = unit.profile.setup;
  return withGroups(setup, worn);
}

/** The members left in each troop group, adding up to the unit's toll. */
function headsLeft(state: State, unit: Unit, troops: readonly Troop[]): number[] {
  const counts = troops.map(({ count }) => count);
  if (unit.status === "destroyed") return apportion(survivors(unit.profile), counts);
  const among = (covered: boolean): number[] => {
    const alike = troops.map((troop) => (isCovered(troop) === covered ? troop.count : 0));
    return apportion(sum(alike, (count) => count) - fallen(state, unit, covered), alike);
  };
  const [covered, bare] = [among(true), among(false)];
  return covered.map((count, index) => count + itemAt(bare, index));
}

/** The casualties account for most of the points lost. The survivors share the points that are left. */
function asWorn(
  unit: Unit,
  written: Group["troop"],
  troop: Troop,
  remaining: readonly Troop[],
  recovered: Recovered,
): Group["troop"] {
  const covered = isCovered(troop);
  const lostOf = (each: number, left: number, whole: number): number =>
    whole === 0 ? 0 : each * Math.max(0, 1 - left / whole);
  const damage = poolsFrom((pool) => {
    const whole = sum(remaining, (other) => (isCovered(other) === covered ? other.count * other[pool] : 0));
    return lostOf(troop[pool], unit.defense[unitPool(troop, pool)] * PERSONAL_PER_POINT, whole);
  });
  const energy = (pool: "ppe" | "isp"): number =>
    recovered.rested ? 0 : lostOf(troop[pool], unit[pool], unit.profile[pool]);
  const lost = someOf({ ...unrecovered(damage, recovered), ppe: energy("ppe"), isp: energy("isp") });
  const weapons = ((written.weapons ?? []) as readonly Written[]).map(({ loaded: _loaded, ...weapon }, index) => {
    const key = weaponKey(itemAt(troop.weapons, index));
    const magazine = unit.profile.magazines.findIndex((each) => each.key === key);
    if (magazine < 0 || recovered.rearmed) return weapon;
    const [loaded, reloads] = [tidy(itemAt(unit.loaded, magazine)), tidy(itemAt(unit.reloads, magazine))];
    const short = loaded < itemAt(unit.profile.magazines, magazine).payload;
    return { ...weapon, ...(short && { loaded }), ...((reloads > 0 || "reloads" in weapon) && { reloads }) };
  });
  const { lost: _before, ...rest } = written;
  return { ...rest, ...(Object.keys(lost).length > 0 && { lost }), ...(weapons.length > 0 && { weapons }) };
}

function unrecovered(lost: Pools, { repaired, healed }: Recovered): Record<string, number> {
  return Object.fromEntries(POOLS.map((pool) => [pool, (pool === "mdc" ? repaired : healed) ? 0 : lost[pool]]));
}

function someOf(losses: Readonly<Record<string, number>>): Record<string, number> {
  return Object.fromEntries(
    Object.entries(losses).flatMap(([pool, lost]) => (tidy(lost) > 0 ? [[pool, tidy(lost)]] : [])),
  );
}

/** To two decimals, and downward, so that rounding kills no one. */
function tidy(value: number): number {
  return Math.floor(value * 100 + 1e-7) / 100;
}
