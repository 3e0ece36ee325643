import type { ReactElement } from "react";
import { Figures, Notice, SideMark } from "../../ui/index.ts";
import { nameOf, type Place, unitAt } from "../draft/draft.ts";

import { under } from "../fields/remarks.ts";
import { pathTo } from "../draft/review.ts";
import type { Muster } from "../use-muster.ts";

/** The sheet of the unit being written, worked out again at every keystroke. */
export function SheetPanel({ muster, place }: { muster: Muster; place: Place }): ReactElement {
  const { draft, rules, situation, ids, errors, remarks } = muster;
  const { state } = situation;
  const written = unitAt(draft, place);
  const unit = state.units[ids[place.side]?.[place.index] ?? -1];
  const lines = unit ? rules.sheet(state, unit.id).lines : [];
  const half = Math.ceil(lines.length / 2);
  const spoiled = under(errors, ...pathTo(place)).length > 0;
  const warnings = under(remarks, ...pathTo(place)).map(({ message }) => message);
  const stale = unit ? "As it stood before the error" : "Mend the errors to see its figures";
  return (
    <section className={spoiled ? "muster-sheet muster-sheet-stale" : "muster-sheet"} aria-label="Sheet">
      <div className="muster-sheet-head">
        <SideMark side={place.side} />
        <h2 className="truncate">{written && nameOf(written)}</h2>
        <span className={spoiled ? "field-error" : "field-help"}>
          {spoiled ? stale : "Press a figure for its arithmetic"}
        </span>
      </div>
      {!spoiled && warnings.length > 0 && <Notice tone="warning">{warnings.join("\n")}</Notice>}
      <div className="muster-sheet-columns">
        <Figures lines={lines.slice(0, half)} />
        <Figures lines={lines.slice(half)} />
      </div>
    </section>
  );
}
