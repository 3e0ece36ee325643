// What a unit does when it has no order, or its order has lapsed.
import { isSpared } from "../../../core/mission/subjects.ts";
import { isTarget, nearestEnemy, reaches } from "../../../core/ground/positions.ts";
import { isOnField } from "../../../core/state.ts";
import { canHurt, inReach, meleeIsBarred } from "./combat/matching.ts";
import { allowance, approach, lastingRise, leadingGroup, errandOf } from "./movement.ts";
import { canCombine, poolsAttack, rangeTo } from "./pools.ts";
import { isAssault, type Order, type State, type Unit, unitOf } from "../state.ts";
import { impairment } from "./combat/strength.ts";
import { hasBarriers, isFortified } from "./terrain/terrain.ts";

const HOLD: Order = { kind: "hold" };
const ERRAND: Order = { kind: "errand" };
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

/** A unit keeps to the target that it chose as the turn began, unless it is attacked on the way there. */
function planThatHolds(state: State, unit: Unit): Order | null {
  const { plan } = unit;
  if (plan === null || !isAssault(plan)) return null;
  const target = unitOf(state, plan.target);
  if (!isTarget(unit, target)) return null;
  if (plan.kind === "attack") return inReach(state, unit, target) ? plan : null;
  const undisturbed = unit.attackers.length === 0 && !isCloseEnough(state, unit, target);
  return undisturbed && canGetAt(state, unit, target) ? plan : null;
}

/**
 * What a unit means to do as the turn begins. The way to its target is not yet sought, since the target may move
 * first: a unit that means to close counts as moving, whether or not it finds a way.
 */
export function plan(state: State, unit: Unit): Order {
  const { doctrine, move } = unit.profile;
  if (errandOf(state, unit)?.moves) return ERRAND;
  if (doctrine === "withdraw") return FLEE;
  if (unit.profile.noncombatant) return HOLD;
  const weakest = doctrine === "finish" ? mostImpairedInReach(state, unit) : undefined;
  if (weakest) return { kind: "attack", target: weakest.id };
  if (doctrine === "defend" || move === 0 || isFortified(state, unit)) return defend(state, unit);
  return goFor(state, unit, nearestEnemy(state, unit, canHurtOnceClose));
}

export function doctrineOrder(state: State, unit: Unit): Order {
  const order = plan(state, unit);
  if (order.kind !== "charge" && order.kind !== "pursue") return order;
  if (canGetAt(state, unit, unitOf(state, order.target))) return order;
  return goFor(state, unit, nearestEnemy(state, unit, canHurtAndGetAt));
}

function defend(state: State, unit: Unit): Order {
  const target = nearestEnemy(state, unit, canHurtFromHere, poolsAttack(unit) ? Infinity : unit.profile.reach);
  return target ? { kind: "attack", target: target.id } : HOLD;
}

function goFor(state: State, unit: Unit, target: Unit | undefined): Order {
  if (!target) return defend(state, unit);
  if (isCloseEnough(state, unit, target)) return { kind: "attack", target: target.id };
  return { kind: target.status === "retreating" ? "pursue" : "charge", target: target.id };
}

function isCloseEnough(state: State, unit: Unit, target: Unit): boolean {
  const metres = rangeTo(state, unit, target);
  if (!reaches(unit.profile.mainGroup.reach, metres) || !reaches(leadingGroup(state, unit, target).reach, metres))
    return false;
  return !meleeIsBarred(state, unit, target, metres) || inReach(state, unit, target);
}

export function canHurtFromHere(state: State, unit: Unit, enemy: Unit): boolean {
  const metres = rangeTo(state, unit, enemy);
  return inReach(state, unit, enemy) && canHurt(state, unit, enemy, metres, meleeIsBarred(state, unit, enemy, metres));
}

/** How near the two will be once the unit has closed. */
export function closestRange(state: State, unit: Unit, enemy: Unit): number {
  const { melee, reach } = leadingGroup(state, unit, enemy);
  return Math.max(lastingRise(unit, enemy), Math.min(melee ? 0 : reach, rangeTo(state, unit, enemy)));
}

function canHurtOnceClose(state: State, unit: Unit, enemy: Unit): boolean {
  const metres = closestRange(state, unit, enemy);
  return reaches(unit.profile.reach, metres) && canHurt(state, unit, enemy, metres, false);
}

function canGetAt(state: State, unit: Unit, enemy: Unit): boolean {
  if (!hasBarriers(state) && unit.altitude === enemy.altitude) return allowance(state, unit) > 0;
  const { possible, moves } = approach(state, unit, enemy);
  return possible && (moves || canHurtFromHere(state, unit, enemy));
}

function canHurtAndGetAt(state: State, unit: Unit, enemy: Unit): boolean {
  return canHurtOnceClose(state, unit, enemy) && canGetAt(state, unit, enemy);
}

function mostImpairedInReach(state: State, unit: Unit): Unit | undefined {
  let weakest: Unit | undefined;
  for (const enemy of state.units) {
    if (!isTarget(unit, enemy) || impairment(enemy) <= (weakest ? impairment(weakest) : 0)) continue;
    if (!isSpared(state, enemy) && canHurtFromHere(state, unit, enemy)) weakest = enemy;
  }
  return weakest;
}
