import type { CommonEvent } from "./events.ts";
import { length } from "./geometry.ts";
import type { Goal } from "./routes.ts";
import { isOnField, type State, type Unit } from "./state.ts";
import type { Table } from "./table.ts";

/** Distances within this many metres are equal, so that rounding never leaves a unit just out of reach. */
export const HAIR = 1e-6;

/** Metres from edge to edge, each unit a disc as wide as itself, with altitude counted. Contact is 0. */
export function distance(a: Unit, b: Unit): number {
  const gap = length(a.x - b.x, a.y - b.y) - (a.profile.width + b.profile.width) / 2;
  const rise = Math.abs(a.altitude - b.altitude);
  if (gap <= HAIR) return rise;
  return rise === 0 ? gap : length(gap, rise);
}

export function reaches(range: number, metres: number): boolean {
  return metres <= range + HAIR;
}

export function inContact(a: Unit, b: Unit): boolean {
  return distance(a, b) <= HAIR;
}

/** Where a unit must stand to have a target within range. If altitude alone puts it out of range: right under it. */
export function goalWithin(range: number, unit: Unit, target: Unit, contact: boolean): Goal {
  const rise = unit.altitude - target.altitude;
  const overGround = rise === 0 ? range : Math.sqrt(Math.max(0, range * range - rise * rise));
  return { x: target.x, y: target.y, radius: overGround + (unit.profile.width + target.profile.width) / 2, contact };
}

/** Whether a unit may aim at another: an enemy on the field that is not hidden. */
export function isTarget(unit: Unit, other: Unit): boolean {
  return other.side !== unit.side && isOnField(other) && other.visibility !== "hidden";
}

/** The nearest enemy that a unit may aim at and that `suits` it. Ties go to the first in file order. */
export function nearestEnemy<U extends Unit, S extends State<U>>(
  state: S & State<U>,
  unit: U,
  suits?: (state: S, unit: U, enemy: U, metres: number) => boolean,
): U | undefined {
  let nearest: U | undefined;
  let least = Infinity;
  for (const enemy of state.units) {
    if (!isTarget(unit, enemy)) continue;
    const metres = distance(unit, enemy);
    if (metres >= least - HAIR || (suits && !suits(state, unit, enemy, metres))) continue;
    nearest = enemy;
    least = metres;
  }
  return nearest;
}

/** Puts a unit somewhere. Enemies that this brings into contact stop being hidden from each other. */
export function moveTo(state: State, unit: Unit, x: number, y: number, table: Table<CommonEvent>): void {
  unit.x = x;
  unit.y = y;
  for (const other of state.units) {
    if (unit.visibility !== "hidden" && other.visibility !== "hidden") continue;
    if (other.side === unit.side || !isOnField(other) || !inContact(unit, other)) continue;
    reveal(unit, table);
    reveal(other, table);
  }
}

export function reveal(unit: Unit, table: Table<CommonEvent>): void {
  if (unit.visibility !== "hidden") return;
  unit.visibility = "shown";
  table.log?.record({ kind: "revealed", unit: unit.id });
}
