import type { Viewer } from "../battle/view-types.ts";
import { InputError } from "../core/errors.ts";
import { quoted } from "../core/prose.ts";
import type { State } from "../core/state.ts";
import { sameWord, suggestion } from "../core/suggest.ts";

/** Whom a pack or a report is for. With neither, it is the GM's. */
export interface Readers {
  /** All the players: it shows what the shared screen does. */
  readonly players?: boolean;
  /** The players of this side, who know their own hidden units. */
  readonly side?: string;
}

export function sideNamed({ setting }: State, name: string): number {
  const names = setting.sides.map((side) => side.name);
  const meant = sameWord(name, names);
  if (meant === undefined) throw new InputError(`No side is called ${quoted(name)}: ${suggestion(name, names)}`);
  return names.indexOf(meant);
}

export function viewerFor(state: State, { players, side }: Readers): Viewer {
  if (side === undefined) return players ? "screen" : "gm";
  const chosen = sideNamed(state, side);
  return { units: state.units.filter((unit) => unit.side === chosen).map(({ id }) => id), characters: [] };
}
