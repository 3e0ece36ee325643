// What a unit does when the GM leaves it to its standing order and doctrine. Nothing here changes the state.
import { deliveryMarch, errandMarch, objectiveGoal } from "../../../core/mission/errands.ts";
import { itemAt } from "../../../core/errors.ts";
import type { Point } from "../../../core/ground/geometry.ts";
import type { March } from "../../../core/ground/marches.ts";
import { distance, goalWithin, isTarget, nearestEnemy, reaches } from "../../../core/ground/positions.ts";
import type { Goal } from "../../../core/ground/routes.ts";
import { firingPosition } from "../../../core/sight/firing-positions.ts";
import { isFlat } from "../../../core/sight/sight.ts";
import {
  type Besieger,
  orderedSiege,
  quickestSiege,
  type Siege,
  siegeUnder,
} from "../../../core/structures/breaching.ts";
import { staysPut } from "../../../core/structures/garrisons.ts";
import { standingIn } from "../../../core/structures/standing.ts";
import { type Action, wayOut } from "./actions.ts";
import {
  bestAttack,
  canAimAt,
  endangersFriends,
  isCaught,
  isReady,
  isUsable,
  longestAgainst,
  reachAgainst,
} from "./arms.ts";
import { canHurt, strength } from "./defense.ts";
import type { Attack, Feature, State, Unit } from "../state.ts";
import { batteringOf, besiegerOf, spotOn } from "./battering.ts";
import { allowance, flies, marchesOf } from "./terrain.ts";

/** A cautious unit retreats once it is down to less than this share of its strength. */
const CAUTIOUS_LIMIT = 0.5;

const RETREAT: Action = { kind: "retreat" };
export const WAIT: Action = { kind: "wait", why: "ordered" };
const NOTHING_IN_RANGE: Action = { kind: "wait", why: "nothing-in-range" };
const CANNOT_HURT: Action = { kind: "wait", why: "cannot-hurt" };
const FRIENDS_TOO_NEAR: Action = { kind: "wait", why: "friends-too-near" };
const NO_WAY: Action = { kind: "wait", why: "no-way" };
const CORNERED: Action = { kind: "wait", why: "cornered" };

export function intent(state: State, unit: Unit): Action {
  if (unit.dying > 0) return dyingStrike(state, unit);
  if (unit.status === "retreating") {
    const march = wayOut(state, unit);
    return march.moves || march.arrives ? RETREAT : CORNERED;
  }
  const { order } = unit;
  switch (order.kind) {
    case "doctrine":
      return byDoctrine(state, unit);
    case "attack":
      return goFor(state, unit, itemAt(state.units, order.target)) ?? byDoctrine(state, unit);
    case "move":
      return moveToward(state, unit, order.to) ?? defend(state, unit);
    case "hold":
      return defend(state, unit);
    case "wait":
      return WAIT;
    case "retreat":
      return RETREAT;
  }
}

function byDoctrine(state: State, unit: Unit): Action {
  if (!state.mission) return fight(state, unit);
  const by = besiegerOf(state, unit);
  const errand = besiege(state, unit, orderedSiege(state, unit, by)) ?? moveFor(errandMarch(state, unit, by));
  if (errand) return errand;
  if (staysPut(state, unit)) return defend(state, unit);
  const action = unit.profile.noncombatant ? WAIT : fight(state, unit);
  if (action.kind !== "wait" || unit.profile.doctrine === "defend") return action;
  return moveFor(deliveryMarch(state, unit, by)) ?? makeForObjective(state, unit, by) ?? action;
}

function makeForObjective(state: State, unit: Unit, by: Besieger): Action | undefined {
  const goal = objectiveGoal(state, unit);
  if (!goal) return undefined;
  const march = by.marches.toward(unit, goal, by.allowance);
  return (
    besiege(state, unit, quickestSiege(state, unit, goal, goal, by)) ?? (march.possible ? moveFor(march) : undefined)
  );
}

function besiege(state: State, unit: Unit, siege: Siege | undefined): Action | undefined {
  if (!siege || siege.march) return moveFor(siege?.march);
  const { section } = siege;
  const attack = batteringOf(state, unit, section.feature as Feature)?.attack;
  if (!attack) return undefined;
  if (!isReady(unit, attack)) return { kind: "reload", magazine: attack.magazine };
  const spot = spotOn(section, unit);
  if (!endangersFriends(state, unit, attack, spot)) return { kind: "batter", attack, section };
  return isCaught(unit, attack, spot)
    ? moveFor(marchesOf(state, unit).away(unit, spot, allowance(state, unit)))
    : undefined;
}

/** An attack on a structure, if that is the quickest way to an enemy. */
function breakThrough(state: State, unit: Unit, enemy: Unit): Action | undefined {
  const attack = standingIn(state) && longestAgainst(state, unit, enemy);
  if (!attack) return undefined;
  const by = besiegerOf(state, unit);
  if (!reaches(attack.range, riseTo(unit, enemy))) return besiege(state, unit, siegeUnder(state, unit, enemy, by));
  const inRange = goalWithin(attack.range, unit, enemy, false);
  return besiege(state, unit, quickestSiege(state, unit, inRange, shootingGoal(state, unit, enemy, attack), by));
}

/** The height between two units, once any that stands on a wall too high to strike from has come down. */
function riseTo(unit: Unit, target: Unit): number {
  const rise = Math.abs(unit.altitude - target.altitude);
  return unit.atop === null ? rise : Math.min(rise, target.altitude);
}

function moveFor(march: March | undefined): Action | undefined {
  return march?.moves ? { kind: "move", march, way: "toward", target: undefined } : undefined;
}

function fight(state: State, unit: Unit): Action {
  switch (unit.profile.doctrine) {
    case "advance":
      return advance(state, unit);
    case "defend":
      return defend(state, unit);
    case "cautious": {
      const action = strength(state, unit) < CAUTIOUS_LIMIT ? RETREAT : advance(state, unit);
      return action === CANNOT_HURT ? RETREAT : action;
    }
    case "skirmish": {
      const action = advance(state, unit);
      return (action.kind === "attack" && giveGround(state, unit, action.target)) || action;
    }
  }
}

function dyingStrike(state: State, unit: Unit): Action {
  const target = nearestEnemy(state, unit, canStrikeAtOnce);
  const attack = target && bestAttack(state, unit, target, distance(unit, target), false);
  return attack ? { kind: "attack", attack, target } : NOTHING_IN_RANGE;
}

function defend(state: State, unit: Unit): Action {
  if (unit.profile.noncombatant) return WAIT;
  return engageNearest(state, unit) ?? reloadAny(unit) ?? NOTHING_IN_RANGE;
}

function advance(state: State, unit: Unit): Action {
  const engaged = engageNearest(state, unit) ?? reloadAny(unit);
  if (engaged) return engaged;
  const nearest = nearestEnemy(state, unit, couldHurt);
  if (!nearest) return whyIdle(state, unit);
  const breach = breakThrough(state, unit, nearest);
  if (breach) return breach;
  const reachable = canCloseOn(state, unit, nearest) ? nearest : nearestEnemy(state, unit, canCloseOn);
  return reachable ? closeOn(state, unit, reachable) : NO_WAY;
}

function whyIdle(state: State, unit: Unit): Action {
  const enemy = nearestEnemy(state, unit, isArmedAgainst);
  if (enemy) return standClear(state, unit, enemy) ?? FRIENDS_TOO_NEAR;
  return nearestEnemy(state, unit) ? CANNOT_HURT : NOTHING_IN_RANGE;
}

/** A caster that its own area power would catch steps back, if there is a range from which it would not. */
function standClear(state: State, unit: Unit, target: Unit): Action | undefined {
  const power = unit.profile.attacks.find(
    (each) => each.range > each.radius && isUsable(unit, each) && canHurt(each, target) && isCaught(unit, each, target),
  );
  if (!power) return undefined;
  const march = marchesOf(state, unit).away(unit, target, allowance(state, unit));
  return march.moves ? { kind: "move", march, way: "back", target } : undefined;
}

/** An ordered attack. Undefined if the target is gone, or beyond all that the unit could do. */
function goFor(state: State, unit: Unit, target: Unit): Action | undefined {
  if (!isTarget(unit, target)) return undefined;
  return (
    engage(state, unit, target) ??
    breakThrough(state, unit, target) ??
    (canCloseOn(state, unit, target) ? closeOn(state, unit, target) : undefined)
  );
}

function engageNearest(state: State, unit: Unit): Action | undefined {
  const nearest = nearestEnemy(state, unit);
  if (!nearest || !reaches(unit.profile.reach, distance(unit, nearest))) return undefined;
  // The nearest of all will nearly always do, and is far cheaper to find.
  const action = engage(state, unit, nearest);
  if (action) return action;
  const other = nearestEnemy(state, unit, canStrike);
  return other && engage(state, unit, other);
}

function engage(state: State, unit: Unit, target: Unit): Action | undefined {
  const attack = bestAttack(state, unit, target, distance(unit, target), true);
  if (!attack) return undefined;
  return isReady(unit, attack) ? { kind: "attack", attack, target } : { kind: "reload", magazine: attack.magazine };
}

function reloadAny({ loaded, reloads }: Unit): Action | undefined {
  for (let magazine = 0; magazine < loaded.length; magazine++) {
    if (loaded[magazine] === 0 && itemAt(reloads, magazine) > 0) return { kind: "reload", magazine };
  }
  return undefined;
}

function canStrike(state: State, unit: Unit, enemy: Unit, metres: number): boolean {
  return bestAttack(state, unit, enemy, metres, true) !== undefined;
}

function canStrikeAtOnce(state: State, unit: Unit, enemy: Unit, metres: number): boolean {
  return bestAttack(state, unit, enemy, metres, false) !== undefined;
}

function isArmedAgainst(_state: State, unit: Unit, enemy: Unit): boolean {
  return unit.profile.attacks.some(
    (attack) => canHurt(attack, enemy) && canAimAt(attack, enemy) && isUsable(unit, attack),
  );
}

function couldHurt(state: State, unit: Unit, enemy: Unit): boolean {
  return reachAgainst(state, unit, enemy) >= 0;
}

function canCloseOn(state: State, unit: Unit, enemy: Unit): boolean {
  const attack = longestAgainst(state, unit, enemy);
  if (!attack || allowance(state, unit) === 0) return false;
  if (!reaches(attack.range, riseTo(unit, enemy))) return flies(unit.profile);
  const march = approach(state, unit, enemy, attack);
  return march.possible && march.moves;
}

function closeOn(state: State, unit: Unit, target: Unit): Action {
  const attack = longestAgainst(state, unit, target) as Attack;
  if (!reaches(attack.range, riseTo(unit, target))) return { kind: "climb", altitude: target.altitude };
  return { kind: "move", march: approach(state, unit, target, attack), way: "toward", target };
}

function approach(state: State, unit: Unit, target: Unit, attack: Attack): March {
  return marchesOf(state, unit).toward(unit, shootingGoal(state, unit, target, attack), allowance(state, unit));
}

function shootingGoal(state: State, unit: Unit, target: Unit, { range, indirect }: Attack): Goal {
  const inRange = goalWithin(range, unit, target, range === 0);
  return isFlat(state) ? inRange : firingPosition(state, unit, target, inRange, marchesOf(state, unit), indirect);
}

/** The difference in altitude that will part two units, once each has climbed or dived as far as it means to. */
export function lastingRise(state: State, unit: Unit, target: Unit): number {
  const rise = target.atop === null ? riseTo(unit, target) : 0;
  const canClimb = (flier: Unit): boolean => flies(flier.profile) && allowance(state, flier) > 0;
  if (rise === 0 || canClimb(unit)) return 0;
  const { order, profile } = target;
  const closes = order.kind === "attack" || (order.kind === "doctrine" && profile.doctrine !== "defend");
  const range = closes && canClimb(target) ? reachAgainst(state, target, unit) : -1;
  return range < 0 ? rise : Math.min(rise, range);
}

/** One move on the way to a point. Undefined once the unit is there, or as near as it can get. */
export function moveToward(state: State, unit: Unit, to: Point): Action | undefined {
  const goal = { x: to[0], y: to[1], radius: 0, contact: false };
  return moveFor(marchesOf(state, unit).toward(unit, goal, allowance(state, unit)));
}

/** A skirmisher spends every second action backing away from a target that it outranges, while it stays in range. */
function giveGround(state: State, unit: Unit, target: Unit): Action | undefined {
  const metres = distance(unit, target);
  const range = reachAgainst(state, unit, target);
  const step = allowance(state, unit);
  const dueToMove = (unit.profile.actions === 1 ? state.turn - 1 : unit.spent) % 2 === 1;
  if (!dueToMove || range <= target.profile.reach || metres + step > range) return undefined;
  const march = marchesOf(state, unit).away(unit, target, step);
  return march.moves ? { kind: "move", march, way: "back", target } : undefined;
}
