import { reveal } from "../../core/positions.ts";
import type { Purpose } from "../../core/table.ts";
import type { Table } from "./events.ts";
import { attackDice, divisorFor, pointsEarned, pointsLost, reduce } from "./losses.ts";
import { isOutsized } from "./matching.ts";
import { actingWith, membersOf, rangeTo } from "./pools.ts";
import { trySurrender } from "./retreat.ts";
import type { Blow, State, Strengths, Unit } from "./state.ts";
import { canStrike, DESTROYED_AT, impairment } from "./strength.ts";

const ATTACK: Purpose = { label: "Attack Strength" };

/** Rolls the attacker's AS against the defender's DS. The losses apply at once. */
export function attack(
  state: State,
  attacker: Unit,
  defender: Unit,
  strengths: Strengths,
  simultaneous: boolean,
  table: Table,
): void {
  const { rulings } = state.setting;
  for (const member of actingWith(state, attacker)) {
    reveal(member, table);
    member.target = defender.id;
  }

  const divisor = divisorFor(strengths, rulings);
  const reduced = reduce(strengths, divisor);
  const dice = attackDice(reduced.attackerAS, rulings);
  const rolled = dice.terms.length > 0;
  const total = rolled ? table.roll(ATTACK, attacker, dice) : dice.plus;
  const points = pointsLost(
    total,
    reduced,
    isOutsized(state, attacker, defender, strengths.attackerAS, strengths.defenderAS),
    rulings,
  );
  table.log?.record({
    kind: "attack",
    unit: attacker.id,
    target: defender.id,
    simultaneous,
    strengths,
    reduced,
    divisor,
    roll: rolled ? table.log.lastRoll() : null,
    total,
    earned: pointsEarned(total, reduced, rulings),
    points,
    impairment: impairment(defender) + points,
  });

  const blow = blowFrom(state, attacker, defender);
  for (const member of membersOf(state, defender)) {
    member.blows = [...member.blows, blow];
    member.casualtyPoints += points;
    if (points > 0) suffer(state, member, table);
  }
  if (defender.status === "retreating") trySurrender(state, defender, attacker, false, table);
}

/** Follows any rise in impairment. */
export function suffer(state: State, unit: Unit, table: Table, scattered = false): void {
  unit.hurt = true;
  state.stirred = true;
  if (impairment(unit) < DESTROYED_AT) return;
  unit.status = "destroyed";
  table.log?.record({ kind: "destroyed", unit: unit.id, impairment: impairment(unit), scattered });
}

function blowFrom(state: State, attacker: Unit, defender: Unit): Blow {
  return {
    from: attacker.id,
    dx: attacker.x - defender.x,
    dy: attacker.y - defender.y,
    charge: attacker.movement === "charged",
    mass: actingWith(state, attacker).some(({ profile }) =>
      profile.groups.some((group) => group.mass && canStrike(group, rangeTo(state, attacker, defender), false)),
    ),
  };
}
