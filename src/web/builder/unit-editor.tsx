import { type ReactElement, useState } from "react";
import type { MeasureSystem } from "../../core/measures.ts";
import type { RuleSet } from "../../core/rule-set.ts";
import type { UnitSetup } from "../../core/setup.ts";
import { Button, Dialog } from "../ui/index.ts";
import { convertFields } from "./convert.ts";
import { type OtherUnit, SurroundingsContext } from "./fields/context.ts";
import { Form, List, Remarks, selectFirstInput } from "./fields/fields.tsx";
import { type ListEntry, without } from "./fields/form.ts";
import { NameInput } from "./fields/name-input.tsx";
import { firstError, isError, outside, type Remark, under } from "./fields/remarks.ts";
import { mappingsIn, shown, write } from "./fields/written.ts";
import { formOf } from "./forms.ts";
import { KeepTroop } from "./keep-troop.tsx";
import { unitErrors } from "./review.ts";
import { TroopShelves } from "./troop-shelves.tsx";
import "./editors.css";

export interface UnitEditorProps {
  readonly rules: RuleSet;
  readonly setup: UnitSetup;
  /** Called at every keystroke, whether or not the unit then checks. */
  readonly onChange: (setup: UnitSetup) => void;
  readonly measures: MeasureSystem;
  /** The battle's other units: an order may name them, and this unit may not take their names. */
  readonly others?: readonly OtherUnit[];
  /** Keys to leave out, such as `at` and `order` in mid-battle. */
  readonly omit?: readonly string[];
  /** With paths that start at the unit. By default, what the rule set's schema finds. */
  readonly remarks?: readonly Remark[];
  /** Starts with the name selected, to be typed over. */
  readonly autoFocus?: boolean | undefined;
}

/** Every key of a unit, in whichever game is played. */
export function UnitEditor(props: UnitEditorProps): ReactElement {
  const { rules, setup, measures, others = [], omit = [], remarks = unitErrors(rules, setup) } = props;
  const [picking, setPicking] = useState(false);
  const form = formOf(rules);
  const onChange = (next: UnitSetup): void => props.onChange(form.follow?.(setup, next) ?? next);
  const setTroops = (troops: unknown): void => onChange(write(setup, "troops", troops));
  const troops: ListEntry = {
    type: "list",
    key: "troops",
    label: "Troops",
    noun: "troop group",
    fields: form.troop,
    fresh: { ...form.freshUnit.troops[0], count: 10 },
  };
  const isGeneral = ({ path }: Remark): boolean => path.length === 0;
  const onTroops = under(remarks, "troops");
  return (
    <SurroundingsContext value={{ measures, others, unit: setup }}>
      <div className="editor" ref={props.autoFocus ? selectFirstInput : undefined}>
        <NameInput
          label="Unit name"
          noun="unit"
          className="editor-name"
          value={shown(setup.name)}
          taken={others.map(({ name }) => name)}
          error={firstError(under(remarks, "name"))}
          onChange={(name) => onChange({ ...setup, name })}
        />
        <List
          entry={troops}
          value={setup.troops}
          onChange={setTroops}
          remarks={onTroops}
          least={1}
          itemFoot={(troop, index) => (
            <KeepTroop {...{ rules, troop }} unit={setup} disabled={under(onTroops, index).some(isError)} />
          )}
        >
          <Button size="small" icon="book" onClick={() => setPicking(true)}>
            Mix in from the library
          </Button>
        </List>
        <Remarks remarks={[...onTroops.filter((remark) => !isError(remark)), ...remarks.filter(isGeneral)]} />
        <Form
          fields={without(form.unit, omit)}
          value={setup}
          onChange={onChange}
          remarks={outside(remarks, ["name", "troops"]).filter((remark) => !isGeneral(remark))}
        />
      </div>
      {picking && (
        <Dialog title={`Add troops to ${shown(setup.name)}`} onClose={() => setPicking(false)}>
          <TroopShelves
            {...{ rules, measures }}
            onPick={({ troop }) => {
              setTroops([...mappingsIn(setup.troops), convertFields(troop, form.troop, measures)]);
              setPicking(false);
            }}
          />
        </Dialog>
      )}
    </SurroundingsContext>
  );
}
