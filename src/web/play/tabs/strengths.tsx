import type { ReactElement } from "react";
import type { BattleView, UnitView } from "../../../battle/views/view-types.ts";
import { sum } from "../../../core/util/numbers.ts";
import { percent } from "../../../core/util/prose.ts";
import { Bar, sideColour } from "../../ui/index.ts";

/** The strength that a side still has on the field, each unit weighed by its head count. */
function strengthLeft(units: readonly UnitView[]): number {
  const heads = ({ headcount }: UnitView): number => headcount ?? 0;
  const fighting = units.filter(({ status }) => status === "active" || status === "retreating");
  return sum(fighting, (unit) => heads(unit) * (unit.strength?.share ?? 0)) / Math.max(1, sum(units, heads));
}

export function Strengths({ view }: { view: BattleView }): ReactElement {
  return (
    <ul
      className="strengths"
      title="Strength left on the field"
      tabIndex={view.sides.length > 2 ? 0 : undefined}
      aria-label="Strength left on the field"
    >
      {view.sides.map(({ id, name }) => {
        const share = strengthLeft(view.units.filter(({ side }) => side === id));
        return (
          <li key={id}>
            <strong className="truncate">{name}</strong>
            <Bar share={share} colour={sideColour(id)} />
            <span>{percent(share)}</span>
          </li>
        );
      })}
    </ul>
  );
}
