import { bearingTo, distanceToEdge, type Field, legs, onBearing, type Point, separation } from "./geometry.ts";
import type { AnyGoing } from "./going.ts";
import { type Goal, Routes } from "./routes.ts";

/** One turn's, or one action's, movement. */
export interface March {
  readonly path: readonly Point[];
  readonly x: number;
  readonly y: number;
  /** It went somewhere. */
  readonly moves: boolean;
  /** It reached its goal or, in a withdrawal, the edge of the field. */
  readonly arrives: boolean;
  /** Given time, it would. */
  readonly possible: boolean;
}

interface Remembered extends Goal {
  readonly fromX: number;
  readonly fromY: number;
  readonly allowance: number;
  readonly march: March;
}

/** Degrees off the line straight away from a threat. All are under 90, so each leads away. */
const WAYS_OUT = [0, 20, -20, 40, -40, 60, -60, 80, -80];
/** A way out that is barred within this many metres is no way out. */
const ROOM_TO_RUN = 1;
/** Stands in a goal's radius to mark a withdrawal. */
const AWAY = -1;
const MEMORY = 2 ** 14;

/**
 * Moves one kind of unit over one field. A forecast's trials make the same marches again and again, so recent ones
 * are remembered; the memory is keyed on every input and cannot change a result.
 */
export class Marches {
  readonly going: AnyGoing;
  readonly #field: Field;
  #routes: Routes | undefined;
  readonly #memory = Array.from<Remembered | undefined>({ length: MEMORY });

  constructor(going: AnyGoing, field: Field) {
    this.going = going;
    this.#field = field;
  }

  /** As far along the quickest route to a goal as the allowance goes. */
  toward(from: { readonly x: number; readonly y: number }, goal: Goal, allowance: number): March {
    return this.#recall(from.x, from.y, goal, allowance);
  }

  /** Away from a threat, making for the edge of the field. It is not `possible` when no passable way leads away. */
  away(from: { readonly x: number; readonly y: number }, threat: { x: number; y: number }, allowance: number): March {
    return this.#recall(from.x, from.y, { x: threat.x, y: threat.y, radius: AWAY, contact: false }, allowance);
  }

  #recall(fromX: number, fromY: number, { x, y, radius, contact }: Goal, allowance: number): March {
    const blend = fromX * 7919.31 + fromY * 104729.77 + x * 1299.709 + y * 15485.863 + radius * 611.953 + allowance;
    const slot = (blend * 64) & (MEMORY - 1);
    const known = this.#memory[slot];
    if (known?.fromX === fromX && known.fromY === fromY && known.x === x && known.y === y) {
      if (known.radius === radius && known.contact === contact && known.allowance === allowance) return known.march;
    }
    const from: Point = [fromX, fromY];
    const march =
      radius === AWAY
        ? this.#withdraw(from, [x, y], allowance)
        : this.#advance(from, { x, y, radius, contact }, allowance);
    this.#memory[slot] = { fromX, fromY, x, y, radius, contact, allowance, march };
    return march;
  }

  #advance(from: Point, goal: Goal, allowance: number): March {
    this.#routes ??= new Routes(this.going, this.#field);
    const { points, reaches } = this.#routes.quickest(from, goal);
    const path = [from];
    let left = allowance;
    for (const [start, end] of legs(points)) {
      const reached = this.going.stride(start, end, left);
      path.push(reached);
      if (reached !== end) return marchAlong(path, false, reaches && allowance > 0);
      left = Math.max(0, left - this.going.effort(start, end));
    }
    return marchAlong(path, reaches, reaches);
  }

  #withdraw(from: Point, threat: Point, allowance: number): March {
    const straight = bearingTo(threat, from);
    let best: { stop: Point; gain: number } | undefined;
    for (const turn of allowance > 0 ? WAYS_OUT : []) {
      const edge = onBearing(from, straight + turn, distanceToEdge(this.#field, from, straight + turn));
      const limit = this.going.stride(from, edge, Infinity);
      if (limit === edge) {
        const stop = this.going.stride(from, edge, allowance);
        return marchAlong([from, stop], stop === edge, true);
      }
      const gain = separation(limit, threat);
      if (separation(from, limit) >= ROOM_TO_RUN && (!best || gain > best.gain)) best = { stop: limit, gain };
    }
    return marchAlong([from, best ? this.going.stride(from, best.stop, allowance) : from], false, best !== undefined);
  }
}

function marchAlong(path: readonly Point[], arrives: boolean, possible: boolean): March {
  const [x, y] = path.at(-1) as Point;
  return { path, x, y, moves: separation(path[0] as Point, [x, y]) > 1e-6, arrives, possible };
}
