import type { ReactElement } from "react";
import type { BattleView, UnitView } from "../../battle/view-types.ts";
import { sum } from "../../core/numbers.ts";
import { percent } from "../../core/prose.ts";
import { Bar, SideMark, sideColour } from "../ui/index.ts";

/** The strength that a side still has on the field, each unit weighed by its head count. */
export function strengthLeft(units: readonly UnitView[]): number {
  const heads = ({ headcount }: UnitView): number => headcount ?? 0;
  const fighting = units.filter(({ status }) => status === "active" || status === "retreating");
  return sum(fighting, (unit) => heads(unit) * (unit.strength?.share ?? 0)) / Math.max(1, sum(units, heads));
}

export function Legend({ view }: { view: BattleView }): ReactElement {
  return (
    <ul className="legend" aria-label="Strength left on the field">
      {view.sides.map(({ id, name }) => {
        const share = strengthLeft(view.units.filter(({ side }) => side === id));
        return (
          <li key={id}>
            <SideMark side={id} />
            <strong className="truncate">{name}</strong>
            <Bar share={share} colour={sideColour(id)} />
            <span>{percent(share)}</span>
          </li>
        );
      })}
    </ul>
  );
}
