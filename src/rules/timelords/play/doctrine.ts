// What a unit does when it has no order, or its order has lapsed.
import { isSpared } from "../../../core/mission/subjects.ts";
import { goalWithin, isTarget, nearestEnemy, reaches } from "../../../core/ground/positions.ts";
import { objectiveGoal } from "../../../core/mission/errands.ts";
import { isOnField } from "../../../core/state.ts";
import { orderedSiege, quickestSiege, type Siege, siegeUnder } from "../../../core/structures/breaching.ts";
import { staysPut } from "../../../core/structures/garrisons.ts";
import { standingIn } from "../../../core/structures/standing.ts";
import { alwaysBarred, barredWeapons, canHurt, inReach } from "./combat/matching.ts";
import { allowance, approach, errandOf, lastingRise, leadingGroup, strikingGoal } from "./movement.ts";
import { canCombine, poolsAttack, rangeTo } from "./pools.ts";
import { isAssault, type Order, type State, type Unit, unitOf } from "../state.ts";
import { besiegerOf } from "./combat/battering.ts";
import { Barred, impairment } from "./combat/strength.ts";
import { hasHindrances, isFortified } from "./terrain/terrain.ts";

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
  return undisturbed && canGetAt(state, unit, target) && !breakThrough(state, unit, target) ? plan : null;
}

/**
 * What a unit means to do as the turn begins. The way to its target is not yet sought, since the target may move
 * first: a unit that means to close counts as moving, whether or not it finds a way.
 */
export function plan(state: State, unit: Unit): Order {
  const { doctrine } = unit.profile;
  const ordered = unit.errand && breachOf(orderedSiege(state, unit, besiegerOf(state, unit)));
  if (ordered) return ordered;
  if (errandOf(state, unit)?.moves) return ERRAND;
  if (doctrine === "withdraw") return FLEE;
  if (unit.profile.noncombatant) return HOLD;
  const weakest = doctrine === "finish" ? mostImpairedInReach(state, unit) : undefined;
  if (weakest) return { kind: "attack", target: weakest.id };
  if (stands(state, unit)) return defend(state, unit);
  const order = goFor(state, unit, nearestEnemy(state, unit, canHurtOnceClose));
  return order === HOLD && state.mission ? otherwise(state, unit) : order;
}

function stands(state: State, unit: Unit): boolean {
  const { doctrine, move } = unit.profile;
  return doctrine === "defend" || move === 0 || isFortified(state, unit) || staysPut(state, unit);
}

function breachOf(siege: Siege | undefined): Order | undefined {
  return siege && { kind: "breach", section: siege.section.key };
}

/** An attack on a structure, if that is the quickest way to an enemy. */
function breakThrough(state: State, unit: Unit, enemy: Unit): Order | undefined {
  if (!standingIn(state)) return undefined;
  const group = leadingGroup(state, unit, enemy);
  const inRange = goalWithin(group.melee ? 0 : group.reach, unit, enemy, false);
  const goal = strikingGoal(state, unit, enemy, group);
  return breachOf(quickestSiege(state, unit, inRange, goal, besiegerOf(state, unit)));
}

/** With no enemy to get at, a unit makes for its side's objective, or else brings down a garrison's wall. */
function otherwise(state: State, unit: Unit): Order {
  const [goal, by] = [objectiveGoal(state, unit), besiegerOf(state, unit)];
  const breach = goal && breachOf(quickestSiege(state, unit, goal, goal, by));
  if (breach) return breach;
  const march = goal && by.marches.toward(unit, goal, by.allowance);
  if (goal && march?.possible && march.moves) return { kind: "errand", goal };
  const garrison = standingIn(state) && nearestEnemy(state, unit, (_state, _unit, enemy) => enemy.atop !== null);
  return (garrison && breachOf(siegeUnder(state, unit, garrison, by))) ?? HOLD;
}

export function doctrineOrder(state: State, unit: Unit): Order {
  const order = plan(state, unit);
  if (order.kind !== "charge" && order.kind !== "pursue") return order;
  const target = unitOf(state, order.target);
  const first = breakThrough(state, unit, target) ?? (canGetAt(state, unit, target) ? order : undefined);
  const next = first ?? goFor(state, unit, nearestEnemy(state, unit, canHurtAndGetAt));
  return next === HOLD && state.mission ? otherwise(state, unit) : next;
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
  return barredWeapons(state, unit, target, metres) === Barred.none || inReach(state, unit, target);
}

export function canHurtFromHere(state: State, unit: Unit, enemy: Unit): boolean {
  const metres = rangeTo(state, unit, enemy);
  return inReach(state, unit, enemy) && canHurt(state, unit, enemy, metres, barredWeapons(state, unit, enemy, metres));
}

/** How near the two will be once the unit has closed. */
export function closestRange(state: State, unit: Unit, enemy: Unit): number {
  const { melee, reach } = leadingGroup(state, unit, enemy);
  return Math.max(lastingRise(unit, enemy), Math.min(melee ? 0 : reach, rangeTo(state, unit, enemy)));
}

function canHurtOnceClose(state: State, unit: Unit, enemy: Unit): boolean {
  const metres = closestRange(state, unit, enemy);
  return reaches(unit.profile.reach, metres) && canHurt(state, unit, enemy, metres, alwaysBarred(enemy));
}

function canGetAt(state: State, unit: Unit, enemy: Unit): boolean {
  if (!hasHindrances(state) && unit.altitude === enemy.altitude) return allowance(state, unit) > 0;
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
