// The sequence of a Battle Turn, taken one small step at a time.
import { decision, endBattle, unfinished } from "../../core/outcome.ts";
import { isOnField, NOBODY } from "../../core/state.ts";
import { act, answer, hasActionLeft } from "./action.ts";
import { suffer } from "./attack.ts";
import { doctrineOrder } from "./doctrine.ts";
import type { Table } from "./events.ts";
import { facesFate, meetFate } from "./fates.ts";
import { rollSurprise, settleInitiative } from "./initiative.ts";
import { checkMorale, mustCheckMorale } from "./morale.ts";
import { regroup } from "./pools.ts";
import { isInTheFight, mayRally, rally } from "./retreat.ts";
import { type Character, isAssault, NO_BLOWS, type Phase, type State, type Unit, unitOf } from "./state.ts";
import { impairment } from "./strength.ts";

export const PHASE_AFTER = {
  actions: "penalties",
  penalties: "morale",
  morale: "rallies",
  rallies: "fates",
  fates: "orders",
} as const;

export type WorkingPhase = Exclude<Phase, "orders">;

export function takeNextStep(state: State, table: Table): void {
  if (state.phase === "orders") beginTurn(state, table);
  else if (state.answer) answer(state, state.answer, table);
  // The GM may have changed things since the last step, so the cursor is checked again.
  else if (seek(state)) perform(state, state.cursor++, table);
  if (!state.answer && !seek(state)) endTurn(state, table);
}

function beginTurn(state: State, table: Table): void {
  table.log?.record({ kind: "turn", turn: state.turn });
  regroup(state, table);
  for (const unit of state.units) if (unit.surprised && isOnField(unit)) rollSurprise(state, unit, table);
  settleInitiative(state, table);
  state.phase = "actions";
  state.cursor = 0;
}

export function placesIn(state: State, phase: WorkingPhase): number {
  if (phase === "actions") return state.initiative.length;
  return phase === "fates" ? state.characters.length : state.units.length;
}

export function isDue(state: State, phase: WorkingPhase, place: number): boolean {
  switch (phase) {
    case "actions":
      return hasActionLeft(state, unitOf(state, state.initiative[place] as number));
    case "penalties":
      return unitOf(state, place).margin > 0 && isOnField(unitOf(state, place));
    case "morale":
      return mustCheckMorale(state, unitOf(state, place));
    case "rallies":
      return mayRally(state, unitOf(state, place));
    case "fates":
      return facesFate(state, state.characters[place] as Character);
  }
}

function perform(state: State, place: number, table: Table): void {
  if (state.phase === "actions") act(state, unitOf(state, state.initiative[place] as number), table);
  else if (state.phase === "penalties") payForFailedOrder(state, unitOf(state, place), table);
  else if (state.phase === "morale") checkMorale(state, unitOf(state, place), table);
  else if (state.phase === "rallies") rally(state, unitOf(state, place), table);
  else meetFate(state, state.characters[place] as Character, table);
}

/** Moves the cursor on to the next thing that is due. False if the turn has nothing left. */
function seek(state: State): boolean {
  for (let { phase } = state; phase !== "orders"; phase = state.phase = PHASE_AFTER[phase]) {
    for (const places = placesIn(state, phase); state.cursor < places; state.cursor++) {
      if (isDue(state, phase, state.cursor)) return true;
    }
    state.cursor = 0;
  }
  return false;
}

function payForFailedOrder(state: State, unit: Unit, table: Table): void {
  unit.disorderPoints += unit.margin;
  table.log?.record({ kind: "penalty", unit: unit.id, points: unit.margin, impairment: impairment(unit) });
  suffer(state, unit, table, true);
}

function endTurn(state: State, table: Table): void {
  for (const unit of state.units) forgetTurn(state, unit);
  for (const character of state.characters) character.spared = false;
  const stalemate = !state.stirred && !state.units.some((unit) => couldStillAct(state, unit));
  state.stirred = false;
  const outcome = decision(state.units, (unit) => isInTheFight(state, unit)) ?? unfinished(state, stalemate);
  if (outcome) endBattle(state, outcome, table);
  else state.turn++;
}

function forgetTurn(state: State, unit: Unit): void {
  // A surprised reinforcement that missed this turn's initiative has its first turn still to come.
  if (unit.surprised && state.initiative.includes(unit.id)) unit.surprised = false;
  if (unit.order && "target" in unit.order && !isOnField(unitOf(state, unit.order.target))) unit.order = null;
  unit.lastTarget = unit.target;
  unit.plan = null;
  unit.readiness = 1;
  unit.acted = false;
  unit.movement = "none";
  unit.target = NOBODY;
  unit.blows = NO_BLOWS;
  unit.margin = 0;
  unit.hurt = false;
  unit.refusedQuarter = false;
}

/** Goes by doctrine, not orders, so that a turn in which the GM has everyone hold is no stalemate. */
function couldStillAct(state: State, unit: Unit): boolean {
  if (unit.status !== "active") return isInTheFight(state, unit);
  return unit.order?.kind === "combine" ? unit.profile.move > 0 : isAssault(doctrineOrder(state, unit));
}

export function resume(state: State): void {
  // The GM can call a battle off in mid-turn. Every other ending comes after its turn is over.
  if (state.outcome && state.outcome.kind !== "called") state.turn++;
  state.outcome = null;
}
