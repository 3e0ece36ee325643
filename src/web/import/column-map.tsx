import type { ReactElement } from "react";
import type { RuleSet } from "../../core/rule-set.ts";
import type { Army } from "../../intake/army.ts";
import { columnsOf, UNUSED } from "../../intake/roster/columns.ts";
import { rosterFormat } from "../../rules/rosters.ts";
import { ChoiceField, Disclosure } from "../ui/index.ts";

interface ColumnMapProps {
  readonly rules: RuleSet;
  readonly army: Army;
  readonly onMap: (heading: string, column: string) => void;
}

const DISTANCES = /range|radius|height|length|spread|altitude/i;

/** Each of the roster's columns with what it was taken to mean, which the GM may change. */
export function ColumnMap({ rules, army, onMap }: ColumnMapProps): ReactElement {
  const titles = columnsOf(rosterFormat(rules)).flatMap(({ title }) =>
    DISTANCES.test(title) ? [title, `${title} (ft)`, `${title} (m)`] : title,
  );
  const unused = army.columns.filter(({ column }) => column === undefined).length;
  return (
    <Disclosure
      title="Columns"
      aside={unused === 0 ? `all ${army.columns.length} used` : `${unused} of ${army.columns.length} unused`}
      defaultOpen={unused > 0 || army.remarks.some(({ kind }) => kind === "error")}
    >
      <div className="field-grid">
        {army.columns.map(({ heading, title, sample, column }) => (
          <ChoiceField
            key={heading}
            label={heading === title ? title : `Column ${heading} ${title}`.trim()}
            className={column === undefined ? "import-unused" : ""}
            help={<div className="truncate">{sample || "(blank)"}</div>}
            value={column ?? UNUSED}
            choices={[{ value: UNUSED, label: "Not used" }, ...new Set([...titles, ...(column ? [column] : [])])]}
            onChange={(chosen) => onMap(heading, chosen)}
          />
        ))}
      </div>
    </Disclosure>
  );
}
