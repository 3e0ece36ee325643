// One unit measured against another, with any pool that either belongs to.
import { sum } from "../../core/numbers.ts";
import { reaches } from "../../core/positions.ts";
import { divisorFor, pointsLost, reduce } from "./losses.ts";
import { actingWith, membersOf, poolsAttack, poolsDefense, rangeTo } from "./pools.ts";
import type { State, Strengths, Unit } from "./state.ts";
import { attackStrength, canStrike, defenseStrength, lastingStrength } from "./strength.ts";
import { isBarred } from "./terrain.ts";

export function pooledAttack(state: State, unit: Unit, metres = 0, barred = false): number {
  if (!poolsAttack(unit)) return attackStrength(state, unit, metres, barred);
  return sum(membersOf(state, unit), (member) => attackStrength(state, member, metres, barred));
}

export function pooledDefense(state: State, unit: Unit, attacker: Unit | undefined): number {
  if (!poolsDefense(unit)) return defenseStrength(state, unit, attacker);
  return sum(membersOf(state, unit), (member) => defenseStrength(state, member, attacker));
}

/** Points fall on every member of a pool, so they are measured against all of it. */
function pooledSize(state: State, unit: Unit): number {
  if (!unit.pool) return lastingStrength(state, unit);
  return sum(membersOf(state, unit), (member) => lastingStrength(state, member));
}

/** The four numbers of an attack over some metres. */
export function strengthsAt(state: State, attacker: Unit, defender: Unit, metres: number, barred = false): Strengths {
  return {
    attackerAS: pooledAttack(state, attacker, metres, barred),
    attackerDS: pooledDefense(state, attacker, defender),
    defenderAS: pooledSize(state, defender),
    defenderDS: pooledDefense(state, defender, attacker),
  };
}

/** The four numbers of an attack made from where the two stand. */
export function strengthsNow(state: State, attacker: Unit, defender: Unit): Strengths {
  const metres = rangeTo(state, attacker, defender);
  return strengthsAt(state, attacker, defender, metres, meleeIsBarred(state, attacker, defender, metres));
}

/** Following the line over the ground is slow, so it is done only when a melee weapon would otherwise reach. */
function meleeIsBarred(state: State, attacker: Unit, defender: Unit, metres: number): boolean {
  if (poolsAttack(attacker)) return isBarred(state, attacker, defender);
  for (const { melee, reach } of attacker.profile.groups) {
    if (melee && reaches(reach, metres)) return isBarred(state, attacker, defender);
  }
  return false;
}

export function inReach(state: State, attacker: Unit, defender: Unit): boolean {
  const metres = rangeTo(state, attacker, defender);
  const barred = meleeIsBarred(state, attacker, defender, metres);
  if (!poolsAttack(attacker)) return anyCanStrike(attacker, metres, barred);
  return membersOf(state, attacker).some((member) => anyCanStrike(member, metres, barred));
}

function anyCanStrike({ profile }: Unit, metres: number, barred: boolean): boolean {
  for (const group of profile.groups) if (canStrike(group, metres, barred)) return true;
  return false;
}

/** Whether the defender is at least twice the attacker's size. */
export function isOutsized(state: State, attacker: Unit, defender: Unit, strengths: Strengths): boolean {
  // The slack keeps an exact double from being missed by floating point.
  if (state.setting.rulings.sizeMeans === "attack-strength")
    return strengths.defenderAS >= 2 * strengths.attackerAS * (1 - 1e-12);
  const heads = (units: readonly Unit[]): number => sum(units, ({ profile }) => profile.headcount);
  return heads(membersOf(state, defender)) >= 2 * heads(actingWith(state, attacker));
}

/** Whether the best possible roll would cost the defender anything. A retreating unit is always worth an attack. */
export function canHurt(state: State, attacker: Unit, defender: Unit, strengths: Strengths): boolean {
  const { rulings } = state.setting;
  if (defender.status === "retreating" && state.setting.sides[attacker.side]?.quarter) return true;
  const outsized = isOutsized(state, attacker, defender, strengths);
  if (!outsized && rulings.minimumLoss === "any-attack") return true;
  const reduced = reduce(strengths, divisorFor(strengths, rulings));
  return pointsLost(reduced.attackerAS, reduced, outsized, rulings) > 0;
}
