import type { Aftermath, Control, ControlValue, Casualties } from "../../../core/descriptions.ts";
import { itemAt } from "../../../core/errors.ts";
import { apportion, roundHalfUp } from "../../../core/util/numbers.ts";
import { counted, figure } from "../../../core/util/prose.ts";
import type { UnitSetup, Written } from "../../../core/setup/setup.ts";
import { charactersWith, isAlive } from "../../../core/state.ts";
import type { Figures } from "../figures.ts";
import { type Character, type State, type Unit, unitOf } from "../state.ts";
import { DESTROYED_AT, leftAfter } from "../play/combat/strength.ts";
import { withoutDeployment } from "../../../core/setup/schema.ts";
import { DEPLOYMENT_KEYS } from "../setup/schema.ts";

export const RECOVERIES: readonly Control[] = [
  {
    key: "casualties",
    label: "Casualties back in the ranks, in %",
    type: "number",
    value: 0,
    min: 0,
    max: 100,
    step: 1,
  },
  { key: "order", label: "Disorder has passed", type: "flag", value: true },
  { key: "fled", label: "Those who fled have rejoined", type: "flag", value: true },
  { key: "prisoners", label: "Prisoners have been freed", type: "flag", value: false },
  { key: "wounds", label: "Characters' wounds have healed", type: "flag", value: false },
  { key: "vehicles", label: "Vehicles have been repaired", type: "flag", value: false },
];

export function strength(state: State, id: number): number {
  const unit = unitOf(state, id);
  return leftAfter(pointsFromAttacks(unit) + unit.disorderPoints);
}

/** A unit that the GM declared destroyed keeps its points as they were set. What they fall short by counts as losses. */
function pointsFromAttacks({ status, casualtyPoints, disorderPoints }: Unit): number {
  return status === "destroyed" ? Math.max(casualtyPoints, DESTROYED_AT - disorderPoints) : casualtyPoints;
}

/** Only points from attacks are casualties. Those whom disorder finished off have scattered, and count as fled. */
export function casualtiesOf(state: State, id: number): Casualties {
  const unit = unitOf(state, id);
  const { profile, status } = unit;
  const casualties = roundHalfUp(profile.headcount * (1 - leftAfter(pointsFromAttacks(unit))));
  const rest = profile.headcount - casualties;
  const fled = status === "fled" || status === "destroyed" ? rest : 0;
  const prisoners = status === "surrendered" ? rest : 0;
  return { standing: rest - fled - prisoners, casualties, wounded: 0, prisoners, fled };
}

export function aftermath(state: State, id: number): Aftermath {
  const unit = unitOf(state, id);
  const [casualtyPoints, disorderPoints] = [pointsFromAttacks(unit), unit.disorderPoints];
  const points = casualtyPoints + disorderPoints;
  const disorder = disorderPoints > 0 ? `, ${figure(disorderPoints)} from disorder` : "";
  return {
    ...casualtiesOf(state, id),
    figures: { impairment: points, casualtyPoints, disorderPoints } satisfies Figures["result"],
    state: points === 0 ? "" : `${counted(points, "point")} of impairment${disorder}`,
    salvage: [],
    spent: [],
  };
}

export function carryOver(state: State, id: number, given: Readonly<Record<string, ControlValue>>): UnitSetup | null {
  const recovered = { ...Object.fromEntries(RECOVERIES.map(({ key, value }) => [key, value])), ...given };
  const unit = unitOf(state, id);
  const { standing, casualties, prisoners, fled } = casualtiesOf(state, id);
  if (prisoners > 0 && !recovered.prisoners) return null;
  const survivors =
    standing + prisoners + (recovered.fled ? fled : 0) + roundHalfUp((casualties * Number(recovered.casualties)) / 100);
  if (survivors === 0 || unit.status === "removed") return null;

  const { impairment: _before, characters: _those, ...kept } = withoutDeployment(unit.profile.setup, DEPLOYMENT_KEYS);
  const counts = apportion(
    survivors,
    unit.profile.groups.map(({ count }) => count),
  );
  const troops = kept.troops
    .map((group, index) => ({ ...group, count: itemAt(counts, index) }))
    .filter(({ count }) => count > 0);
  const characters = charactersWith(state, unit)
    .filter(isAlive)
    .map((character) => carriedCharacter(character, recovered));
  const disorder = recovered.order ? 0 : Math.min(unit.disorderPoints, DESTROYED_AT - 1);
  return {
    ...kept,
    troops,
    ...(characters.length > 0 && { characters }),
    ...(disorder > 0 && { impairment: disorder }),
  };
}

function carriedCharacter(character: Character, recovered: Readonly<Record<string, ControlValue>>): Written {
  const { wounds: _before, deed: _first, vehicle, ...profile } = character.profile;
  const damage = recovered.vehicles
    ? { lost: 0, ruined: false }
    : { lost: character.vehicleLoss, ruined: character.vehicleRuined };
  return {
    ...profile,
    participation: character.participation,
    ...(character.deed && { deed: character.deed.kind }),
    ...(!recovered.wounds && character.wounds.length > 0 && { wounds: character.wounds }),
    ...(vehicle && { vehicle: { ...vehicle, ...damage } }),
  };
}
