import { type ReactElement, useMemo } from "react";
import { openingState } from "../../core/setup/opening.ts";
import { counted, figure } from "../../core/util/prose.ts";
import type { Column, RosterFormat } from "../../core/setup/roster.ts";
import type { RuleSet } from "../../core/rule-set.ts";
import { conditionsOf, type ScenarioSetup, type UnitSetup, type Written } from "../../core/setup/setup.ts";
import type { Army } from "../../intake/army/army.ts";
import { valueIn } from "../../intake/roster/parts.ts";

const UNITS_SHOWN = 40;
const GROUPS_SHOWN = 12;

interface ArmyPreviewProps {
  readonly rules: RuleSet;
  readonly scenario: ScenarioSetup;
  readonly army: Army;
  /** The units that the scenario already has. */
  readonly existing: readonly string[];
}

/** The figures that a unit's sheet would show under the scenario's rulings, if it has all that it needs. */
function summaryOf(unit: UnitSetup, rules: RuleSet, { preset, rulings }: ScenarioSetup): string | undefined {
  const sides = [
    { name: "A", units: [unit] },
    { name: "B", units: [] },
  ];
  const setup = { rules: rules.id, preset, rulings, sides };
  if (!rules.unitSchema.safeParse(unit).success || !rules.conditionsSchema.safeParse(conditionsOf(setup)).success)
    return undefined;
  return rules.summary(openingState(rules, setup), 0).figures;
}

export function ArmyPreview({ rules, scenario, army, existing }: ArmyPreviewProps): ReactElement {
  const format = rules.roster;
  const shown = useMemo(
    () => army.units.slice(0, UNITS_SHOWN).map((each) => ({ ...each, summary: summaryOf(each.unit, rules, scenario) })),
    [army, rules, scenario],
  );
  return (
    <section className="stack" aria-label="What was understood">
      <h3 className="eyebrow">What was understood</h3>
      {shown.length === 0 && <p className="soft">No units yet.</p>}
      <ul className="plain-list import-units">
        {shown.map(({ side, unit, summary }, index) => (
          <li key={index} aria-label={unit.name}>
            <div className="row">
              <b className="prose">{unit.name}</b>
              {side !== undefined && <span className="soft small">{side}</span>}
              {existing.includes(unit.name) && <span className="tag">already there</span>}
              <span className="grow soft small import-summary">{summary ?? "Incomplete"}</span>
            </div>
            <Values part={unit} of="unit" format={format} />
            {unit.troops.slice(0, GROUPS_SHOWN).map((group, index) => (
              <Group key={index} {...{ group, format }} />
            ))}
            {unit.troops.length > GROUPS_SHOWN && (
              <p className="soft small">and {counted(unit.troops.length - GROUPS_SHOWN, "more troop group")}</p>
            )}
          </li>
        ))}
      </ul>
      {army.units.length > UNITS_SHOWN && (
        <p className="soft">and {counted(army.units.length - UNITS_SHOWN, "more unit")}</p>
      )}
    </section>
  );
}

function Group({ group, format }: { group: Written; format: RosterFormat }): ReactElement {
  return (
    <div className="import-group">
      <span className="import-count">{typeof group.count === "number" ? figure(group.count) : "?"} ×</span>
      <div>
        <Values part={group} of="group" format={format} named />
        {format.arms.flatMap(({ key }) =>
          ([group[key] ?? []].flat() as Written[]).map((arm, index) => (
            <Values key={key + index} part={arm} of={key} format={format} named />
          )),
        )}
      </div>
    </div>
  );
}

function textFor(value: unknown, column: Column): string {
  if (column.write && typeof value === "object") return column.write(value);
  return typeof value === "string" ? value : JSON.stringify(value);
}

function Values({
  part,
  of,
  format,
  named,
}: {
  part: Written;
  of: string;
  format: RosterFormat;
  named?: true;
}): ReactElement {
  const mine = format.columns.filter((column) => column.of === of && column.key !== "name");
  const columns = mine.filter(({ key }) => !mine.some((other) => key.startsWith(`${other.key}.`)));
  return (
    <p className="import-values">
      {named && typeof part.name === "string" && <b>{part.name}</b>}
      {columns.map((column) => {
        const value = valueIn(part, column);
        if (value === undefined && !column.required) return null;
        return (
          <span key={column.title}>
            <span className="soft">{column.title}</span>{" "}
            {value === undefined ? <em className="import-lack">missing</em> : textFor(value, column)}
          </span>
        );
      })}
    </p>
  );
}
