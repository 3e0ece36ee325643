import type { CommonEvent } from "./events.ts";
import { NOBODY, type Outcome, type State, type Unit } from "./state.ts";
import type { Table } from "./table.ts";

/** A victory or a draw, once at most one side has a unit that `canFight`. */
export function decision<U extends Unit>(units: readonly U[], canFight: (unit: U) => boolean): Outcome | null {
  let standing = NOBODY;
  for (const unit of units) {
    if (unit.side === standing || !canFight(unit)) continue;
    if (standing !== NOBODY) return null;
    standing = unit.side;
  }
  return standing === NOBODY ? { kind: "draw", winner: null } : { kind: "victory", winner: standing };
}

/** Why an undecided battle stops at the end of this turn, if it does. */
export function unfinished(state: State, stalemate: boolean): Outcome | null {
  if (stalemate) return { kind: "stalemate", winner: null };
  return state.turn >= state.setting.turnLimit ? { kind: "limit", winner: null } : null;
}

export function endBattle(state: State, outcome: Outcome, table: Table<CommonEvent>): void {
  state.outcome = outcome;
  table.log?.record({ kind: "ended", outcome, turn: state.turn });
}

/** The GM can call a battle off in mid-turn. Every other ending comes after its turn is over. */
export function resume(state: State): void {
  if (state.outcome && state.outcome.kind !== "called") state.turn++;
  state.outcome = null;
}
