import { itemAt } from "./errors.ts";
import { between, type Field, type Point, separation } from "./geometry.ts";
import type { AnyGoing } from "./going.ts";
import { waypointChains } from "./waypoints.ts";

/** Anywhere within `radius` of a point. With `contact`, no impassable ground may lie between the two. */
export interface Goal {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly contact: boolean;
}

/** A way from its first point. If the goal cannot be reached, it ends as near as the ground allows. */
export interface Route {
  readonly points: readonly Point[];
  readonly reaches: boolean;
}

/** Up to this many waypoints, each is linked to every other. Beyond it, only to its nearest and its chain. */
const FULLY_LINKED = 250;
const NEAREST_LINKED = 40;

interface Waypoint {
  readonly at: Point;
  readonly chained: Waypoint[];
  links: Link[] | undefined;
}

interface Link {
  readonly to: Waypoint;
  readonly metres: number;
  /** Worked out when first needed. */
  effort: number | undefined;
}

interface Visit {
  readonly waypoint: Waypoint;
  readonly from: Visit | undefined;
  readonly effort: number;
  readonly atLeast: number;
}

/** Finds quickest routes by A* over the corners of the terrain. */
export class Routes {
  readonly #going: AnyGoing;
  readonly #waypoints: Waypoint[] = [];

  constructor(going: AnyGoing, field: Field) {
    this.#going = going;
    for (const chain of waypointChains(going.ground.features, field)) {
      let previous: Waypoint | undefined;
      for (const at of chain.filter(([x, y]) => going.canStandAt(x, y))) {
        const waypoint: Waypoint = { at, chained: previous ? [previous] : [], links: undefined };
        previous?.chained.push(waypoint);
        this.#waypoints.push(waypoint);
        previous = waypoint;
      }
    }
  }

  quickest(from: Point, goal: Goal): Route {
    const centre: Point = [goal.x, goal.y];
    const remaining = (at: Point): number => Math.max(0, separation(at, centre) - goal.radius) / this.#going.bestFactor;
    const origin: Waypoint = { at: from, chained: [], links: this.#linksFrom(from, [], FULLY_LINKED) };
    const open = new Map([[origin, { waypoint: origin, from: undefined, effort: 0, atLeast: 0 } as Visit]]);
    const closed = new Map<Waypoint, Visit>();
    let best: { visit: Visit; stop: Point; effort: number } | undefined;

    for (let visit = mostPromising(open); visit; visit = mostPromising(open)) {
      if (best && visit.atLeast >= best.effort) break;
      const { waypoint } = visit;
      open.delete(waypoint);
      closed.set(waypoint, visit);

      const stop = stopFor(waypoint.at, goal);
      const effort = visit.effort + this.#going.effort(waypoint.at, stop);
      // A detour must gain more than rounding does, or open ground would be crossed in zigzags.
      const quicker = effort < (best?.effort ?? Infinity) * (1 - 1e-9);
      if (quicker && !(goal.contact && this.#going.effort(stop, centre) === Infinity)) best = { visit, stop, effort };

      waypoint.links ??= this.#linksFrom(waypoint.at, waypoint.chained, NEAREST_LINKED);
      for (const link of waypoint.links) {
        if (closed.has(link.to)) continue;
        const toBeat = Math.min(
          open.get(link.to)?.effort ?? Infinity,
          (best?.effort ?? Infinity) - remaining(link.to.at),
        );
        if (visit.effort + link.metres / this.#going.bestFactor >= toBeat) continue;
        link.effort ??= this.#going.effort(waypoint.at, link.to.at);
        const total = visit.effort + link.effort;
        if (total >= toBeat * (1 - 1e-9)) continue;
        open.set(link.to, { waypoint: link.to, from: visit, effort: total, atLeast: total + remaining(link.to.at) });
      }
    }
    if (best) return { points: [...trail(best.visit), best.stop], reaches: true };
    return this.#nearestApproach([...closed.values()], goal);
  }

  #nearestApproach(visits: readonly Visit[], goal: Goal): Route {
    const approaches = visits.map((visit) => {
      const stop = this.#going.stride(visit.waypoint.at, stopFor(visit.waypoint.at, goal), Infinity);
      return { visit, stop, short: separation(stop, [goal.x, goal.y]) };
    });
    // Going further must gain a metre, or a unit would shuffle along a river bank for ever.
    const { visit, stop } = approaches.reduce((best, each) => (each.short < best.short - 1 ? each : best));
    return { points: [...trail(visit), stop], reaches: false };
  }

  #linksFrom(at: Point, chained: readonly Waypoint[], most: number): Link[] {
    const link = (to: Waypoint): Link => ({ to, metres: separation(at, to.at), effort: undefined });
    const links = this.#waypoints.map(link);
    if (links.length <= FULLY_LINKED) return links;
    const furthest = itemAt(Float64Array.from(links, ({ metres }) => metres).sort(), most - 1);
    return [...links.filter(({ metres }) => metres <= furthest), ...chained.map(link)];
  }
}

/** Where a unit heading straight for the goal stops. */
function stopFor(from: Point, { x, y, radius }: Goal): Point {
  const metres = separation(from, [x, y]);
  if (metres <= radius) return from;
  return radius === 0 ? [x, y] : between(from, [x, y], 1 - radius / metres);
}

function mostPromising(open: ReadonlyMap<Waypoint, Visit>): Visit | undefined {
  let best: Visit | undefined;
  for (const visit of open.values()) if (!best || visit.atLeast < best.atLeast) best = visit;
  return best;
}

function trail(last: Visit): Point[] {
  const points: Point[] = [];
  for (let visit: Visit | undefined = last; visit; visit = visit.from) points.push(visit.waypoint.at);
  return points.reverse();
}
