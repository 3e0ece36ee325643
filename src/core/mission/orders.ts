// Orders to board and to dismount, which every game takes alike.
import { z } from "zod";
import type { Command, Option } from "../descriptions.ts";
import { itemAt } from "../errors.ts";
import type { CommonEvent } from "../events.ts";
import { distance } from "../ground/distance.ts";
import type { RuleSet } from "../rule-set.ts";
import { valueAt } from "../setup/setup.ts";
import { isOnField, NOBODY, type State, type Unit } from "../state.ts";
import type { Table } from "../table.ts";
import { sameWord } from "../util/suggest.ts";
import type { Errand } from "./mission.ts";
import { partsOf, unitNamed } from "./names.ts";
import { landingFor, whyNotBoard } from "./transports.ts";

const id = z.int().min(0);

export const errandSchemas = [
  z.strictObject({ kind: z.literal("board"), unit: id, target: id }),
  z.strictObject({ kind: z.literal("dismount"), unit: id }),
] as const;

export type ErrandCommand = Errand & { readonly unit: number };

export const isErrand = (command: Command): command is ErrandCommand =>
  command.kind === "board" || command.kind === "dismount";

/** The errand in an order as a scenario writes it, if it is one. */
export function errandIn(state: State, order: unknown): Errand | null {
  if (typeof order === "string") return sameWord(order, ["dismount"]) ? { kind: "dismount" } : null;
  const named = valueAt(order, "board") as string | number | undefined;
  const [carrier] = named === undefined ? [] : partsOf(state, unitNamed(state, String(named)));
  return carrier ? { kind: "board", target: carrier.id } : null;
}

export function giveWrittenOrder(rules: RuleSet, state: State, unit: Unit, order: unknown): void {
  rules.giveOrder(state, unit.id, order);
  unit.errand = errandIn(state, order);
}

export function whyNotErrand(rules: RuleSet, state: State, command: ErrandCommand): string | undefined {
  const unit = state.units[command.unit];
  if (unit?.status !== "active" && unit?.status !== "aboard") return "That unit can take no orders now.";
  if (command.kind === "board") return whyNotBoard(state, unit, state.units[command.target] ?? unit);
  const { name } = unit.profile;
  if (unit.status !== "aboard") return `${name} is not aboard anything.`;
  const carrier = itemAt(state.units, unit.carrier);
  if (!isOnField(carrier)) return `${carrier.profile.name} must dismount first.`;
  return landingFor(rules, state, unit) ? undefined : `There is no ground here for ${name} to stand on.`;
}

export function giveErrand(
  rules: RuleSet,
  state: State,
  { unit, ...errand }: ErrandCommand,
  table: Table<CommonEvent>,
): void {
  rules.giveOrder(state, unit, undefined);
  itemAt(state.units, unit).errand = errand;
  if (errand.kind === "board") table.log?.record({ kind: "sent aboard", unit, target: errand.target, secret: true });
}

export function errandOptions(rules: RuleSet, state: State, unit: Unit): Option[] {
  const carriers = unit.carrier === NOBODY ? state.units.filter(({ profile }) => profile.carries > 0) : [];
  const options: (Option & { command: ErrandCommand })[] = [
    { label: "Dismount", command: { kind: "dismount", unit: unit.id } },
    ...carriers
      .sort((a, b) => distance(unit, a) - distance(unit, b))
      .map(({ id: target }) => ({
        label: "Board",
        command: { kind: "board", unit: unit.id, target } as const,
        target,
      })),
  ];
  if (unit.carrier !== NOBODY && !unit.errand)
    options.push({ label: "Stay aboard", command: { kind: "board", unit: unit.id, target: unit.carrier } });
  return options.filter(({ command }) => whyNotErrand(rules, state, command) === undefined);
}
