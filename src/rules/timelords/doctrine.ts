// What a unit does when it has no order, or its order has lapsed.
import { isTarget, nearestEnemy, reaches } from "../../core/positions.ts";
import { isOnField } from "../../core/state.ts";
import { canHurt, inReach, strengthsAt, strengthsNow } from "./matching.ts";
import { approach } from "./movement.ts";
import { canCombine, poolsAttack, rangeTo } from "./pools.ts";
import { type Order, type State, type Unit, unitOf } from "./state.ts";
import { impairment } from "./strength.ts";
import { isFortified } from "./terrain.ts";

const HOLD: Order = { kind: "hold" };
const FLEE: Order = { kind: "flee" };

/** The standing order, unless the unit that it names is gone or cannot be seen. */
export function standingOrder(state: State, unit: Unit): Order | null {
  const { order } = unit;
  if (order === null || !("target" in order)) return order;
  const target = unitOf(state, order.target);
  if (order.kind === "combine") return canCombine(unit, target) ? order : null;
  return isOnField(target) && (target.side === unit.side || target.visibility !== "hidden") ? order : null;
}

/** What a unit would do if it acted now. */
export function intention(state: State, unit: Unit): Order {
  return standingOrder(state, unit) ?? planThatHolds(state, unit) ?? doctrineOrder(state, unit);
}

/** A unit that began the turn meaning to attack keeps its aim. Any other thinks again, since the field has changed. */
function planThatHolds(state: State, unit: Unit): Order | null {
  const { plan } = unit;
  if (plan?.kind !== "attack") return null;
  const target = unitOf(state, plan.target);
  return isTarget(unit, target) && inReach(state, unit, target) ? plan : null;
}

export function doctrineOrder(state: State, unit: Unit): Order {
  const { doctrine } = unit.profile;
  if (doctrine === "withdraw") return FLEE;
  const weakest = doctrine === "finish" ? mostImpairedInReach(state, unit) : undefined;
  if (weakest) return { kind: "attack", target: weakest.id };
  return doctrine === "defend" || isFortified(state, unit) ? defend(state, unit) : advance(state, unit);
}

function defend(state: State, unit: Unit): Order {
  const target = nearestEnemy(state, unit, canHurtFromHere);
  return target ? { kind: "attack", target: target.id } : HOLD;
}

function advance(state: State, unit: Unit): Order {
  let target = nearestEnemy(state, unit, canHurtOnceClose);
  if (target && isCloseEnough(state, unit, target)) return { kind: "attack", target: target.id };
  // Routes are dear, so they are sought to every enemy only when the nearest cannot be got at.
  if (target && !canGetAt(state, unit, target)) target = nearestEnemy(state, unit, canHurtAndGetAt);
  if (!target) return defend(state, unit);
  return { kind: target.status === "retreating" ? "pursue" : "charge", target: target.id };
}

function isCloseEnough(state: State, unit: Unit, target: Unit): boolean {
  return reaches(unit.profile.mainGroup.reach, rangeTo(state, unit, target)) && inReach(state, unit, target);
}

function canHurtFromHere(state: State, unit: Unit, enemy: Unit, metres: number): boolean {
  if (!poolsAttack(unit) && !reaches(unit.profile.reach, metres)) return false;
  return inReach(state, unit, enemy) && canHurt(state, unit, enemy, strengthsNow(state, unit, enemy));
}

/** How near the two will be once the unit has closed. A difference in altitude stays. */
export function closestRange(state: State, unit: Unit, enemy: Unit): number {
  const { melee, reach } = unit.profile.mainGroup;
  return Math.max(Math.abs(unit.altitude - enemy.altitude), Math.min(melee ? 0 : reach, rangeTo(state, unit, enemy)));
}

function canHurtOnceClose(state: State, unit: Unit, enemy: Unit): boolean {
  const metres = closestRange(state, unit, enemy);
  return reaches(unit.profile.reach, metres) && canHurt(state, unit, enemy, strengthsAt(state, unit, enemy, metres));
}

function canGetAt(state: State, unit: Unit, enemy: Unit): boolean {
  const { possible, moves } = approach(state, unit, enemy);
  return possible && (moves || canHurtFromHere(state, unit, enemy, 0));
}

function canHurtAndGetAt(state: State, unit: Unit, enemy: Unit): boolean {
  return canHurtOnceClose(state, unit, enemy) && canGetAt(state, unit, enemy);
}

function mostImpairedInReach(state: State, unit: Unit): Unit | undefined {
  let weakest: Unit | undefined;
  for (const enemy of state.units) {
    if (!isTarget(unit, enemy) || impairment(enemy) <= (weakest ? impairment(weakest) : 0)) continue;
    if (canHurtFromHere(state, unit, enemy, rangeTo(state, unit, enemy))) weakest = enemy;
  }
  return weakest;
}
