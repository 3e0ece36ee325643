import { type Mover } from "../../../core/mission/errands.ts";
import { derived } from "../../../core/util/derived.ts";
import { type Control, type Look, type TerrainKind, ZONE } from "../../../core/descriptions.ts";
import type { Field } from "../../../core/ground/geometry.ts";
import { MovementCost } from "../../../core/ground/movement-cost.ts";
import { Ground } from "../../../core/ground/terrain-index.ts";
import { Marches } from "../../../core/ground/marches.ts";
import { FOOT } from "../../../core/measures/measures.ts";
import { HAIR } from "../../../core/ground/positions.ts";
import { capitalized } from "../../../core/util/prose.ts";
import type { Feature, Profile, State, Unit } from "../state.ts";

const LAND = 1;
const SHALLOWS = 2;
const DEEPS = 4;
const AIR = 8;

/** Where each mobility can go. A mixed unit keeps the bits that all its members share. */
export const PASSAGE = {
  foot: LAND | SHALLOWS,
  wheeled: LAND | SHALLOWS,
  amphibious: LAND | SHALLOWS | DEEPS,
  hover: LAND | SHALLOWS | DEEPS,
  naval: SHALLOWS | DEEPS,
  flying: LAND | SHALLOWS | DEEPS | AIR,
} as const;

const WADING_DEPTH = 10 * FOOT;

export function slowsControl(value: number, key = "slows", label = "Speed lost (%)"): Control {
  return { key, label, type: "number", value, min: 0, max: 100, step: 5 };
}

function kind(name: string, look: Look, outline: "area" | "path", ...controls: Control[]): TerrainKind {
  return { kind: name, label: capitalized(name), look, outline, controls };
}

/** The rules give no percentages: these only fill in a form. */
export const TERRAIN_KINDS: readonly TerrainKind[] = [
  kind("rough", "rough", "area", slowsControl(50)),
  kind("woods", "woods", "area", slowsControl(25)),
  kind("forest", "forest", "area", slowsControl(50)),
  kind("swamp", "swamp", "area", slowsControl(75)),
  kind("hill", "slope", "area", slowsControl(25)),
  kind("town", "town", "area", slowsControl(25)),
  kind("water", "water", "area", { key: "depth", label: "Depth", type: "text", value: "20 ft" }, slowsControl(0)),
  kind("cliff", "cliff", "path"),
  kind("bridge", "bridge", "path"),
  kind("road", "road", "path"),
  kind("other", "other", "area", slowsControl(25)),
  ZONE,
];

export function lookOf(feature: { readonly kind: string; readonly depth?: number }): Look {
  if (feature.depth !== undefined && canBeWaded(feature.depth)) return "ford";
  return TERRAIN_KINDS.find((each) => each.kind === feature.kind)?.look ?? "other";
}

function canBeWaded(depth: number): boolean {
  return depth < WADING_DEPTH - HAIR;
}

export function flies({ passage }: Profile): boolean {
  return (passage & AIR) !== 0;
}

/** The share of its speed that a unit keeps over some terrain. 0 is impassable. */
function moveFactor(passage: number, under: readonly Feature[]): number {
  if (passage & AIR) return 1;
  let depth = Infinity;
  let [cliff, bridge, road] = [false, false, false];
  let [overGround, overPaving] = [1, 1];
  for (const feature of under) {
    // Where waters overlap the shallowest counts, so that a ford can be drawn over a river.
    depth = Math.min(depth, feature.depth ?? Infinity);
    cliff ||= feature.kind === "cliff";
    bridge ||= feature.kind === "bridge";
    road ||= feature.kind === "road";
    if (feature.kind === "bridge" || feature.kind === "road") overPaving *= 1 - feature.slows / 100;
    else overGround *= 1 - feature.slows / 100;
  }
  if (bridge && passage & LAND) return overPaving;
  const surface = depth === Infinity ? LAND : canBeWaded(depth) ? SHALLOWS : DEEPS;
  if (cliff || !(passage & surface)) return 0;
  return road && surface === LAND ? overPaving : overGround;
}

const marchesOver = derived((terrain: readonly Feature[]) => {
  const ground = new Ground(terrain.filter((feature) => feature.kind !== "zone"));
  return derived((_field: Field) => ({ ground, byPassage: [] as (Marches | undefined)[] }));
});

export function marchesOf({ setting }: State, { passage }: Profile): Marches {
  const { ground, byPassage } = marchesOver(setting.terrain)(setting.field);
  return (byPassage[passage] ??= newMarches(ground, setting.field, passage));
}

function newMarches(ground: Ground<Feature>, field: Field, passage: number): Marches {
  const crossed = passage & AIR ? new Ground<Feature>([]) : ground;
  return new Marches(new MovementCost(crossed, (under) => moveFactor(passage, under)), field);
}

/** The metres of open ground that one move action covers. */
export function allowance({ setting }: State, { profile }: Unit): number {
  const moves = setting.rulings.movePerAction === "share" ? profile.actions : 1;
  return (profile.metresPerRound / moves) * (1 - setting.weather.slows / 100);
}

export function moverOf(state: State, unit: Unit): Mover {
  return { marches: marchesOf(state, unit.profile), allowance: allowance(state, unit) };
}
