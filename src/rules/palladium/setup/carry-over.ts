// A unit's survivors, written as a unit for the next battle.
import type { Control, ControlValue } from "../../../core/descriptions.ts";
import { itemAt } from "../../../core/errors.ts";
import { withoutDeployment } from "../../../core/setup/schema.ts";
import { clamp } from "../../../core/util/numbers.ts";
import { type UnitSetup, withKey, type Written } from "../../../core/setup/setup.ts";
import { charactersWith, isAlive } from "../../../core/state.ts";
import { poolsFrom, unitPool } from "../play/characters.ts";
import { heldByFewer } from "../play/defense.ts";
import { livingByGroup } from "../play/heads.ts";
import { weaponKey } from "./offense.ts";
import { defensePoints, isCovered, poolsLess } from "./profile.ts";
import { type Group, groupsOf, withGroups } from "../play/regroup.ts";
import { beginsDead, checkedUnit } from "./schema.ts";
import type { Pools, State, Unit } from "../state.ts";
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
  const counts = livingByGroup(state, unit);
  const remaining = checkedUnit(unit.profile.setup).troops.map((troop, index) => ({
    ...troop,
    count: itemAt(counts, index),
  }));
  const troops = fitToFight(withLosses(unit, remaining, recovered));
  if (!troops) return null;
  const alive = charactersWith(state, unit).filter(isAlive);
  const groups = groupsOf(unit.profile.setup).map((group, index): Group => {
    const troop = itemAt(troops, index);
    const characters = group.characters.flatMap(({ lost: _before, deed: _first, ...written }) => {
      const character = alive.find(({ name }) => name === written.name);
      if (!character) return [];
      const lost = unrecovered(poolsLess(character.full, character.left), recovered);
      return {
        ...written,
        ...(character.deed && { deed: character.deed.kind }),
        lost: someOf({ ...lost, mdc: Math.min(lost.mdc, troop.mdc) }),
      };
    });
    return { troop: asWritten(unit, group.troop, troop, recovered), count: troop.count, characters };
  });
  return withGroups(withoutDeployment(unit.profile.setup, []), groups);
}

/** The casualties account for most of the points lost. The survivors share the points that are left. */
function withLosses(unit: Unit, remaining: readonly Troop[], recovered: Recovered): Troop[] {
  const room = defensePoints(remaining, (troop) => troop);
  const held = heldByFewer(unit.defense, room);
  const lostOf = (each: number, left: number, whole: number): number =>
    whole === 0 ? 0 : tidy(each * Math.max(0, 1 - left / whole));
  return remaining.map((troop) => {
    const damage = poolsFrom((pool) => lostOf(troop[pool], held[unitPool(troop, pool)], room[unitPool(troop, pool)]));
    const energy = (pool: "ppe" | "isp"): number =>
      recovered.rested ? 0 : lostOf(troop[pool], unit[pool], unit.profile[pool]);
    return { ...troop, lost: { ...unrecovered(damage, recovered), ppe: energy("ppe"), isp: energy("isp") } };
  });
}

/** A unit whose members all have MDC is dead without it, so those who outlived their armor leave it behind. */
const outOfArmor = (troop: Troop): Troop => ({ ...troop, mdc: 0, lost: { ...troop.lost, mdc: 0 } });

/** A character can outlive every point that they had. */
const atLastPoint = (troop: Troop): Troop => ({
  ...troop,
  lost: { ...troop.lost, ...poolsFrom((pool) => clamp(troop[pool] - 1, 0, troop.lost[pool])) },
});

/** The troops, with the least change that lets them take the field. Undefined if there is nobody who could. */
function fitToFight(troops: readonly Troop[]): readonly Troop[] | undefined {
  return [troops, troops.map(outOfArmor), troops.map(atLastPoint)].find(
    (mended) => !beginsDead(mended.filter(({ count }) => count > 0)),
  );
}

/** A troop group in the GM's words, with what it has lost and spent. */
function asWritten(unit: Unit, written: Group["troop"], troop: Troop, recovered: Recovered): Group["troop"] {
  const lost = someOf(troop.lost);
  const weapons = ((written.weapons ?? []) as readonly Written[]).map(({ loaded: _loaded, ...weapon }, index) => {
    const key = weaponKey(itemAt(troop.weapons, index));
    const magazine = unit.profile.magazines.findIndex((each) => each.key === key);
    if (magazine < 0 || recovered.rearmed) return weapon;
    const [loaded, reloads] = [tidy(itemAt(unit.loaded, magazine)), tidy(itemAt(unit.reloads, magazine))];
    const short = loaded < itemAt(unit.profile.magazines, magazine).payload;
    return { ...weapon, ...(short && { loaded }), ...((reloads > 0 || "reloads" in weapon) && { reloads }) };
  });
  const { lost: _before, ...rest } = isCovered(troop) ? written : withKey(written, "mdc", undefined);
  return { ...rest, ...(Object.keys(lost).length > 0 && { lost }), ...(weapons.length > 0 && { weapons }) };
}

function unrecovered(lost: Pools, { repaired, healed }: Recovered): Pools {
  return poolsFrom((pool) => ((pool === "mdc" ? repaired : healed) ? 0 : lost[pool]));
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
