import { type ReactElement, useMemo, useState } from "react";
import type { Option } from "../../core/descriptions.ts";
import { formatDistance } from "../../core/measures.ts";
import { distance } from "../../core/positions.ts";
import { Button, CheckedForm, ControlsForm, type ControlValues, startingValues } from "../ui/index.ts";
import { Headline, UnitName } from "./headline.tsx";
import { OddsCard } from "./odds-card.tsx";
import { type Plan, stepToFollow } from "./plans.ts";
import { PointFields } from "./point-fields.tsx";
import { unitIn, useTable } from "./table.ts";
import { TargetList } from "./target-list.tsx";
import { useOrders } from "./use-orders.ts";

/** An order in the making: whom or where, any figures that it needs, its odds, and the button that gives it. */
export function PlanCard({ plan }: { plan: Plan }): ReactElement {
  const { view, situation, locked, attend } = useTable();
  const { options, option, aimAt, carryOut } = useOrders(plan.unit, plan.character);
  const [values, setValues] = useState<ControlValues>({});
  const [unit, target] = [unitIn(view, plan.unit), unitIn(view, plan.target)];
  const [typedPoint, setTypedPoint] = useState(plan.to);
  const to = typedPoint ?? plan.to;
  const outlook = useMemo(() => {
    const [from, at] = [situation?.state.units[plan.unit], situation?.state.units[option?.target ?? -1]];
    if (!situation || !option || !from || !at) return undefined;
    return {
      metres: distance(from, at),
      odds: option.attack ? situation.rules.odds(situation.state, from.id, at.id, option.command) : undefined,
      step: stepToFollow(situation, option, option.command),
    };
  }, [situation, option, plan.unit]);
  const cancel = (
    <Button size="large" onClick={() => attend({ plan: null })}>
      Cancel
    </Button>
  );
  const title = unit?.name ?? "";

  if (!option) {
    return (
      <>
        <Headline title={title} side={unit?.side}>
          {plan.label}: tap a target, or pick one here.
        </Headline>
        <TargetList
          from={plan.unit}
          options={options.filter(({ label }) => label === plan.label)}
          onPick={(picked) => (picked.target === undefined ? carryOut(picked) : aimAt(picked.target))}
        />
        {cancel}
      </>
    );
  }
  const others: readonly Option[] = target ? options.filter((each) => each.target === target.id) : [];
  const submit = (): void => {
    const extras = { ...startingValues(option.inputs ?? []), ...values };
    carryOut({ ...option, command: { ...option.command, ...extras } }, option.aim && to ? { to } : undefined);
  };
  const label =
    outlook?.step?.label ??
    (option.attack && plan.unit !== view.step.unit ? `Order: ${option.label.toLowerCase()}` : option.label);
  const unaimed = option.aim !== undefined && !to;
  return (
    <CheckedForm className="next-form" onSubmit={submit}>
      <Headline title={title} side={unit?.side}>
        {target ? (
          <>
            Target: <UnitName unit={target} />
            {outlook &&
              `, ${outlook.metres === 0 ? "in contact" : `${formatDistance(outlook.metres, view.measures)} away`}`}
          </>
        ) : unaimed ? (
          "Tap the map to say where."
        ) : (
          option.label
        )}
      </Headline>
      <div className="next-buttons">
        <Button
          key={plan.target}
          type="submit"
          variant="primary"
          size="large"
          className="grow"
          autoFocus={!unaimed}
          disabled={locked || unaimed}
        >
          {target && label.endsWith(" with") ? `${label} ${target.name}` : label}
        </Button>
        {cancel}
      </div>
      {outlook?.odds && <OddsCard odds={outlook.odds} />}
      {others.length > 1 && (
        <div className="order-buttons" role="group" aria-label="How">
          {others.map((each) => (
            <Button
              key={each.label}
              size="small"
              aria-pressed={each === option}
              onClick={() => attend({ plan: { ...plan, label: each.label } })}
            >
              {each.label}
            </Button>
          ))}
        </div>
      )}
      {option.inputs && (
        <ControlsForm
          controls={option.inputs}
          values={values}
          onChange={(key, value) => setValues({ ...values, [key]: value })}
        />
      )}
      {option.aim && unit && <PointFields from={[unit.x, unit.y]} measures={view.measures} onChange={setTypedPoint} />}
      {target && (
        <p className="small">
          <button
            type="button"
            className="link"
            onClick={() => attend({ plan: null, selected: [target.id], tab: "unit" })}
          >
            Look at {target.name} instead
          </button>
        </p>
      )}
    </CheckedForm>
  );
}
