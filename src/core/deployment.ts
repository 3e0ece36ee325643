import { extent, type Field, onBearing, type Point } from "./geometry.ts";
import { clamp, sum } from "./numbers.ts";
import type { Feature, Unit } from "./state.ts";

const UNITS_IN_A_RANK = 50;
/** Metres between two lines: the longest range present, within these bounds. */
const NEAREST_LINES = 20;
const FURTHEST_LINES = 1000;

/**
 * Places the units that were given no position. Each side forms line facing the middle, the first to the west.
 * `placed` are the units that have positions; a side with some of those forms up beside them.
 */
export function drawUp(unplaced: readonly Unit[], placed: readonly Unit[], sides: number, field?: Field): void {
  if (unplaced.length === 0) return;
  const units = [...unplaced, ...placed];
  const widest = Math.max(...unplaced.map((unit) => unit.profile.width));
  const spacing = widest * 1.25;
  const gap = clamp(Math.max(...units.map((unit) => unit.profile.reach)), NEAREST_LINES, FURTHEST_LINES);
  const files = clamp(field ? Math.floor(Math.min(field.width, field.height) / spacing) : Infinity, 1, UNITS_IN_A_RANK);
  // With three or more sides, the lines must stand far enough out not to cross.
  const crowding = sides > 2 ? (Math.min(files, unplaced.length) * spacing) / 2 / Math.tan(Math.PI / sides) : 0;
  const room = field ? Math.min(field.width, sides > 2 ? field.height : Infinity) * 0.4 : Infinity;
  const standOff = Math.min(room, Math.max(crowding, (gap + widest) / 2));
  const middle = middleOf(field ?? extent(placed.length > 0 ? placed.map(({ x, y }) => [x, y]) : [[0, 0]]));

  for (let side = 0; side < sides; side++) {
    const rear = 270 + (360 * side) / sides;
    const comrades = placed.filter((unit) => unit.side === side);
    const line = unplaced.filter((unit) => unit.side === side);
    const front = comrades.length > 0 ? behind(comrades, rear, spacing) : onBearing(middle, rear, standOff);
    for (const [index, unit] of line.entries()) {
      const rank = Math.floor(index / files);
      const inRank = Math.min(files, line.length - rank * files);
      const across = ((index % files) - (inRank - 1) / 2) * spacing;
      const [x, y] = onBearing(onBearing(front, rear, rank * spacing), (rear + 90) % 180, -across);
      [unit.x, unit.y] = [toCentimetre(x), toCentimetre(y)];
    }
  }
}

const toCentimetre = (metres: number): number => Math.round(metres * 100) / 100 + 0;

function middleOf({ left, top, width, height }: Field): Point {
  return [left + width / 2, top + height / 2];
}

function behind(units: readonly Unit[], rear: number, spacing: number): Point {
  const centre: Point = [sum(units, ({ x }) => x) / units.length, sum(units, ({ y }) => y) / units.length];
  return onBearing(centre, rear, spacing + Math.max(...units.map((unit) => unit.profile.width)) / 2);
}

/** The given field, stretched if a unit stands outside it; or else the units' and terrain's extent plus a margin. */
export function fieldFor(units: readonly Unit[], terrain: readonly Feature[], given?: Field): Field {
  const centres = units.map(({ x, y }): Point => [x, y]);
  if (given) return extent([[given.left, given.top], [given.left + given.width, given.top + given.height], ...centres]);
  const used = extent([...centres, ...terrain.flatMap(({ area, path }) => area ?? path ?? [])]);
  const widest = Math.max(...units.map((unit) => unit.profile.width));
  const margin = Math.max(50, widest, Math.max(used.width, used.height) / 4);
  const [left, top] = [Math.floor(used.left - margin), Math.floor(used.top - margin)];
  return { left, top, width: Math.ceil(used.width + 2 * margin), height: Math.ceil(used.height + 2 * margin) };
}
