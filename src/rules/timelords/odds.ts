import type { Command, Odds } from "../../core/descriptions.ts";
import { notation } from "../../core/dice.ts";
import { distribution, lossesFrom } from "../../core/distribution.ts";
import { sum } from "../../core/numbers.ts";
import { figure } from "../../core/prose.ts";
import { closestRange } from "./doctrine.ts";
import { attackDice, divisorFor, pointsLost, reduce } from "./losses.ts";
import { inReach, strengthsAt, strengthsNow } from "./matching.ts";
import { type State, type Matchup, type Unit, unitOf } from "./state.ts";
import { DESTROYED_AT, impairment } from "./strength.ts";
import { strengthsText } from "./working.ts";

/** With no command, every weapon is taken to be in reach. */
function strengthsFor(state: State, attacker: Unit, defender: Unit, command: Command | undefined): Matchup {
  if (!command) return strengthsAt(state, attacker, defender, 0);
  if (state.answer?.unit === attacker.id && state.answer.order.target === defender.id) return state.answer.strengths;
  if (command.kind === "attack" && inReach(state, attacker, defender)) return strengthsNow(state, attacker, defender);
  return strengthsAt(state, attacker, defender, closestRange(state, attacker, defender));
}

export function odds(state: State, attackerId: number, defenderId: number, command?: Command): Odds {
  const [attacker, defender] = [unitOf(state, attackerId), unitOf(state, defenderId)];
  const { rulings } = state.setting;
  const strengths = strengthsFor(state, attacker, defender, command);
  const divisor = divisorFor(strengths, rulings);
  const reduced = reduce(strengths, divisor);
  const { outsized } = strengths;
  const dice = attackDice(reduced.attackerAS, rulings);
  const { chances, approximate } = distribution(dice);
  const losses = lossesFrom(chances, (total) => pointsLost(total, reduced, outsized, rulings));
  const left = Math.max(0, DESTROYED_AT - impairment(defender));
  return {
    figures: {
      reduced: [reduced.attackerAS, reduced.attackerDS, reduced.defenderAS, reduced.defenderDS],
      dice: notation(dice),
    },
    measure: "points of impairment",
    losses,
    meanShare: sum(losses, ({ points, probability }) => Math.min(points, left) * probability) / DESTROYED_AT,
    destroys: Math.min(
      1,
      sum(losses, ({ points, probability }) => (points >= left ? probability : 0)),
    ),
    inReach: inReach(state, attacker, defender),
    approximate,
    working: [
      strengthsText(strengths),
      `÷ ${figure(divisor)}: ${strengthsText(reduced)}`,
      `points = 20 × (${notation(dice)} − ${figure(reduced.defenderDS)}) / ${figure(Math.max(1, reduced.defenderAS))}` +
        (outsized ? ", with no minimum against a defender twice the size" : ", and at least 1"),
    ],
  };
}
