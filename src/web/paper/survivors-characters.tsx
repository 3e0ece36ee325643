import type { ReactElement } from "react";
import { listed } from "../../core/prose.ts";
import { charactersWith, listedUnits, type State } from "../../core/state.ts";
import type { Survivors } from "../../print/survivors.ts";
import { mappingsIn } from "../builder/fields/written.ts";
import { Notice } from "../ui/index.ts";

/** A character goes on only with a unit, so a living hero could otherwise drop out of a campaign unnoticed. */
export function SurvivingCharacters({ state, scenario, roll }: { state: State } & Survivors): ReactElement {
  const onRoll = new Set(roll.map(({ name }) => name));
  const carried = new Map(
    scenario.sides.flatMap(({ units }) => units.map(({ name, characters }) => [name, mappingsIn(characters)])),
  );
  const [going, left]: [string[], string[]] = [[], []];
  for (const unit of listedUnits(state).filter(({ profile }) => onRoll.has(profile.name))) {
    for (const { name, condition } of charactersWith(state, unit)) {
      if (carried.get(unit.profile.name)?.some((each) => each.name === name)) going.push(name);
      else if (condition === "dead" || condition === "missing") left.push(`${name} (${condition})`);
      else left.push(`${name} (alive; ${unit.profile.name} ${unit.status})`);
    }
  }
  return (
    <>
      {going.length > 0 && <p>Characters who go on: {listed(going)}.</p>}
      {left.length > 0 && <Notice tone="warning">Left behind: {listed(left)}.</Notice>}
    </>
  );
}
