import { keptWithin } from "../../core/geometry.ts";
import { March } from "../../core/marches.ts";
import { goalWithin, moveTo, nearestEnemy } from "../../core/positions.ts";
import { isOnField } from "../../core/state.ts";
import type { Manner, Table } from "./events.ts";
import { membersOf, poolsAttack } from "./pools.ts";
import type { State, Unit } from "./state.ts";
import { marchesOf } from "./terrain.ts";

/** Metres a second before terrain. A pool keeps to its slowest member. */
export function pace(state: State, unit: Unit): number {
  if (!poolsAttack(unit)) return unit.profile.move;
  return Math.min(...membersOf(state, unit).map(({ profile }) => profile.move));
}

/** How far a unit would go in a turn at a movement factor of 1. */
export function allowance(state: State, unit: Unit): number {
  return pace(state, unit) * state.setting.turnSeconds * state.setting.weather;
}

/** This turn's way towards a target: into contact for melee troops, into reach for the rest. */
export function approach(state: State, unit: Unit, target: Unit): March {
  const { mainGroup, reach } = unit.profile;
  const marches = marchesOf(state, unit);
  const goal = goalWithin(mainGroup.melee ? 0 : mainGroup.reach, unit, target, mainGroup.melee);
  const march = marches.toward(unit, goal, allowance(state, unit));
  if (march.possible || reach <= mainGroup.reach) return march;
  // Its main weapons cannot get at the target, but its longer ones may.
  return marches.toward(unit, goalWithin(reach, unit, target, false), allowance(state, unit));
}

/** The enemy that a unit runs from: the nearest that it can see, or else any. */
export function threatTo(state: State, unit: Unit): Unit | undefined {
  return nearestEnemy(state, unit) ?? anyEnemy(state, unit);
}

function anyEnemy(state: State, unit: Unit): Unit | undefined {
  return state.units.find((other) => other.side !== unit.side && isOnField(other));
}

export function wayOut(state: State, unit: Unit, threat: Unit): March {
  return marchesOf(state, unit).away(unit, threat, allowance(state, unit));
}

export function travel(state: State, unit: Unit, march: March, manner: Manner, table: Table, target?: Unit): void {
  if (!march.moves) return;
  const dx = march.x - unit.x;
  const dy = march.y - unit.y;
  follow(state, unit, march, manner, table, target);
  if (!poolsAttack(unit)) return;
  for (const member of membersOf(state, unit)) {
    if (member !== unit) follow(state, member, keepingStation(state, member, dx, dy), manner, table, target);
  }
}

function follow(state: State, unit: Unit, march: March, manner: Manner, table: Table, target?: Unit): void {
  state.stirred = true;
  unit.salliedTo = [march.x, march.y];
  unit.movement =
    manner === "marched" ? "advanced" : manner === "charged" || manner === "pursued" ? "charged" : "fell back";
  table.log?.record({ kind: "moved", unit: unit.id, manner, path: march.path, ...(target && { target: target.id }) });
  moveTo(state, unit, march.x, march.y, table);
}

/** The rest of a pool moves as its leader does, as far as the ground lets it. */
function keepingStation(state: State, member: Unit, dx: number, dy: number): March {
  const station = keptWithin(state.setting.field, [member.x + dx, member.y + dy]);
  const [x, y] = marchesOf(state, member).going.stride([member.x, member.y], station, Infinity);
  return new March(member, [], x, y, true, true);
}
