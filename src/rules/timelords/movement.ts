import { keptWithin, type Point } from "../../core/geometry.ts";
import type { March } from "../../core/marches.ts";
import { goalWithin, moveTo, nearestEnemy } from "../../core/positions.ts";
import { isOnField } from "../../core/state.ts";
import type { Manner, Table } from "./events.ts";
import { actingWith, membersOf, poolsAttack } from "./pools.ts";
import type { State, Unit } from "./state.ts";
import { marchesOf } from "./terrain.ts";

const MOVEMENT: Readonly<Record<Manner, Unit["movement"]>> = {
  marched: "advanced",
  charged: "charged",
  pursued: "charged",
  "fell back": "fell back",
  retreated: "fell back",
};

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
  return nearestEnemy(state, unit) ?? state.units.find((other) => other.side !== unit.side && isOnField(other));
}

export function wayOut(state: State, unit: Unit, threat: Unit): March {
  return marchesOf(state, unit).away(unit, threat, allowance(state, unit));
}

export function travel(state: State, unit: Unit, march: March, manner: Manner, table: Table, target?: Unit): void {
  if (!march.moves) return;
  const [dx, dy] = [march.x - unit.x, march.y - unit.y];
  state.stirred = true;
  for (const member of actingWith(state, unit)) {
    const path = member === unit ? march.path : keepingStation(state, member, dx, dy);
    const end = path[path.length - 1] as Point;
    member.sallying = true;
    member.movement = MOVEMENT[manner];
    table.log?.record({ kind: "moved", unit: member.id, manner, path, ...(target && { target: target.id }) });
    moveTo(state, member, end[0], end[1], table);
  }
}

/** The rest of a pool moves as its leader does, as far as the ground lets it. */
function keepingStation(state: State, member: Unit, dx: number, dy: number): Point[] {
  const from: Point = [member.x, member.y];
  const station = keptWithin(state.setting.field, [member.x + dx, member.y + dy]);
  return [from, marchesOf(state, member).going.stride(from, station, Infinity)];
}
