import { type ReactElement, type ReactNode, useState } from "react";
import type { BattleCommand } from "../../battle/commands.ts";
import type { BattleView } from "../../battle/view-types.ts";
import type { Option } from "../../core/descriptions.ts";
import type { Written } from "../../core/setup.ts";
import { byLabel } from "../play/plans.ts";
import {
  Button,
  CheckedForm,
  ControlsForm,
  type ControlValues,
  Dialog,
  SideMark,
  startingValues,
} from "../ui/index.ts";
import "./orders.css";

/** An order that still lacks its point on the map. */
export interface Aim {
  readonly words: string;
  readonly command: Written;
}

export interface Ordering {
  readonly view: BattleView;
  readonly send: (command: BattleCommand) => void;
  readonly onAim: (aim: Aim) => void;
}

/** More than this is a wall of buttons on a phone. The rules list the most pressing first. */
const MOST_BUTTONS = 7;

/** A button for each kind of order. One that needs a target or figures asks for them. */
export function Orders({
  who,
  options,
  view,
  send,
  onAim,
}: { who: string; options: readonly Option[] } & Ordering): ReactNode {
  const [asking, setAsking] = useState<string>();
  const [unfolded, setUnfolded] = useState(false);
  const groups = byLabel(options);
  const folded = !unfolded && groups.size > MOST_BUTTONS;
  const asked = asking === undefined ? undefined : groups.get(asking);
  const give = ({ label, command, aim, inputs = [] }: Option, values: ControlValues = {}): void => {
    const given = Object.entries(values).filter(([key]) => inputs.some((input) => input.key === key));
    const filled = { ...command, ...startingValues(inputs), ...Object.fromEntries(given) };
    setAsking(undefined);
    if (aim) onAim({ words: `${who}: ${label}`, command: filled });
    else send({ kind: "act", command: filled });
  };
  if (options.length === 0) return null;
  return (
    <div className="seat-orders" role="group" aria-label={`Orders for ${who}`}>
      {[...groups].slice(0, folded ? MOST_BUTTONS - 1 : undefined).map(([label, [only, ...others]]) => {
        const isWhole = only && others.length === 0 && only.target === undefined && !only.inputs;
        return (
          <Button
            key={label}
            icon={only?.aim ? "move" : only?.attack ? "target" : undefined}
            onClick={() => (isWhole ? give(only) : setAsking(label))}
          >
            {label}
          </Button>
        );
      })}
      {folded && (
        <Button variant="quiet" icon="down" onClick={() => setUnfolded(true)}>
          More orders
        </Button>
      )}
      {asked && (
        <Particulars
          title={`${who}: ${asking}`}
          options={asked}
          view={view}
          onGive={give}
          onClose={() => setAsking(undefined)}
        />
      )}
    </div>
  );
}

interface ParticularsProps {
  readonly title: string;
  readonly options: readonly Option[];
  readonly view: BattleView;
  readonly onGive: (option: Option, values: ControlValues) => void;
  readonly onClose: () => void;
}

function Particulars({ title, options, view, onGive, onClose }: ParticularsProps): ReactElement {
  const [values, setValues] = useState<ControlValues>({});
  const inputs = options[0]?.inputs ?? [];
  return (
    <Dialog title={title} size="narrow" onClose={onClose}>
      <CheckedForm className="stack">
        {inputs.length > 0 && (
          <ControlsForm
            controls={inputs}
            values={values}
            onChange={(key, value) => setValues({ ...values, [key]: value })}
          />
        )}
        {options.map((option) => {
          const target = view.units.find(({ id }) => id === option.target);
          return (
            <Button
              key={JSON.stringify(option.command)}
              size="large"
              variant={options.length === 1 && !target ? "primary" : "plain"}
              className={target && "seat-target"}
              sends
              onClick={() => onGive(option, values)}
            >
              {target && <SideMark side={target.side} />}
              <span className="grow">{target?.name ?? option.label}</span>
              {target?.strength && <small>{target.strength.words}</small>}
            </Button>
          );
        })}
      </CheckedForm>
    </Dialog>
  );
}
