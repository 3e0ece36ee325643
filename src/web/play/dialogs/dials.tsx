// The dialogs that are made wholly from a rule set's controls.
import { type ReactElement, useState } from "react";
import type { BattleCommand } from "../../../battle/commands.ts";
import type { Control, ControlValue } from "../../../core/descriptions.ts";
import { itemAt } from "../../../core/errors.ts";
import type { Situation } from "../../../core/rule-set.ts";
import { ControlsForm, type ControlValues } from "../../ui/index.ts";
import { useTable } from "../table.ts";
import { CommandDialog } from "./command-dialog.tsx";

interface ControlsDialogProps {
  readonly title: string;
  readonly controls: readonly Control[];
  readonly commandsFor: (changes: { key: string; value: ControlValue }[]) => BattleCommand[];
}

function ControlsDialog({ title, controls, commandsFor }: ControlsDialogProps): ReactElement {
  const [values, setValues] = useState<ControlValues>({});
  const changes = controls.flatMap(({ key, value: was }) => {
    const value = values[key] ?? was;
    return value === was ? [] : [{ key, value }];
  });
  const form = (some: readonly Control[]): ReactElement | false =>
    some.length > 0 && (
      <ControlsForm controls={some} values={values} onChange={(key, value) => setValues({ ...values, [key]: value })} />
    );
  return (
    <CommandDialog title={title} verb="Apply" commands={changes.length > 0 ? commandsFor(changes) : []}>
      <div className="stack dials">
        {form(controls.filter(({ type }) => type !== "flag"))}
        {form(controls.filter(({ type }) => type === "flag"))}
      </div>
    </CommandDialog>
  );
}

export function UnitDials({ situation: { rules, state }, unit }: { situation: Situation; unit: number }): ReactElement {
  return (
    <ControlsDialog
      title={`Adjust ${itemAt(state.units, unit).profile.name}`}
      controls={rules.dials(state, unit)}
      commandsFor={(changes) => changes.map((change) => ({ kind: "dial", unit, ...change }))}
    />
  );
}

export function CharacterDials({
  situation: { rules, state },
  character,
}: {
  situation: Situation;
  character: number;
}): ReactElement {
  return (
    <ControlsDialog
      title={`Adjust ${itemAt(state.characters, character).name}`}
      controls={rules.characterDials(state, character)}
      commandsFor={(changes) => changes.map((change) => ({ kind: "character-dial", character, ...change }))}
    />
  );
}

export function ConditionDials(): ReactElement {
  const { gm } = useTable();
  return (
    <ControlsDialog
      title="Light and weather"
      controls={gm.conditionControls}
      commandsFor={(changes) => [
        { kind: "conditions", set: Object.fromEntries(changes.map(({ key, value }) => [key, value])) },
      ]}
    />
  );
}
