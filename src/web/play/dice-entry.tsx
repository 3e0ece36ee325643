import { type FormEvent, type ReactElement, useId, useRef, useState } from "react";
import type { BattleCommand } from "../../battle/commands.ts";
import type { RollView } from "../../battle/view-types.ts";
import { parseNumber, sum } from "../../core/numbers.ts";
import { figure } from "../../core/prose.ts";
import { Button } from "../ui/index.ts";
import { spreadFaces, totalInFirstBox } from "./faces.ts";
import "./dice-entry.css";

/** Nobody types more faces than this; the total is still taken. */
const MOST_BOXES = 24;

/** Whoever gave a total last time is offered the total first. */
let prefersTotal = false;

interface DiceEntryProps {
  readonly roll: RollView;
  /** Why the last roll was refused. */
  readonly error?: string | undefined;
  readonly onRoll: (command: Extract<BattleCommand, { kind: "roll" }>) => void;
}

/** Takes a roll as faces or a total, or has it generated. Give it a new `key` for each roll. */
export function DiceEntry({ roll: { dice }, error, onRoll }: DiceEntryProps): ReactElement {
  const terms = dice?.terms ?? [];
  const count = sum(terms, (term) => term.count);
  const sizes =
    count > 1 && count <= MOST_BOXES ? terms.flatMap((term) => Array<number>(term.count).fill(term.faces)) : [];
  const [faces, setFaces] = useState(sizes.map(() => ""));
  const [total, setTotal] = useState("");
  const [fault, setFault] = useState<string>();
  const boxes = useRef<(HTMLInputElement | null)[]>([]);
  const noteId = useId();
  const shownError = fault ?? error;
  const input = {
    inputMode: "numeric",
    autoComplete: "off",
    "aria-describedby": noteId,
    // Letters are no part of a roll, so the table's shortcuts still work here.
    "data-digits-only": true,
    onFocus: (event: FormEvent<HTMLInputElement>) => event.currentTarget.select(),
  } as const;

  const typeFace = (die: number, text: string): void => {
    const spread = spreadFaces(text, sizes.slice(die));
    setFaces(faces.toSpliced(die, spread.boxes.length, ...spread.boxes));
    setTotal("");
    setFault(undefined);
    boxes.current[die + spread.finished]?.focus();
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const missing = faces.indexOf("");
    const number = total.trim() === "" ? totalInFirstBox(faces, sizes) : parseNumber(total);
    if (number !== undefined && Number.isInteger(number)) {
      if (sizes.length > 0) prefersTotal = true;
      onRoll({ kind: "roll", total: number });
    } else if (sizes.length > 0 && missing < 0) {
      prefersTotal = false;
      onRoll({ kind: "roll", faces: faces.map(Number) });
    } else if (missing >= 0 && faces.some(Boolean)) {
      setFault(`Die ${missing + 1} of ${count} is still empty.`);
      boxes.current[missing]?.focus();
    } else setFault("Type the number that was rolled.");
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  };

  return (
    <form className="dice-entry" onSubmit={submit}>
      {sizes.length > 0 && (
        <div className="dice-faces" role="group" aria-label="Faces">
          {sizes.map((size, die) => (
            <label key={die} className="die">
              <input
                {...input}
                ref={(box) => void (boxes.current[die] = box)}
                className="input"
                aria-label={`Die ${die + 1}, d${size}`}
                autoFocus={die === 0 && !prefersTotal}
                value={faces[die]}
                onChange={(event) => typeFace(die, event.target.value)}
                onKeyDown={(event) => {
                  if (event.key === "Backspace" && faces[die] === "") boxes.current[die - 1]?.focus();
                }}
              />
              d{size}
            </label>
          ))}
        </div>
      )}
      <div className="dice-total">
        <input
          {...input}
          className="input"
          aria-label="Total"
          aria-invalid={shownError !== undefined}
          placeholder={sizes.length > 0 ? "or total" : (dice?.notation ?? "Total")}
          autoFocus={sizes.length === 0 || prefersTotal}
          value={total}
          onChange={(event) => {
            setTotal(event.target.value);
            setFaces(sizes.map(() => ""));
            setFault(undefined);
          }}
        />
        <Button type="submit" variant="primary" size="large">
          Enter
        </Button>
        <Button size="large" icon="dice" onClick={() => onRoll({ kind: "roll" })}>
          Roll for me
        </Button>
      </div>
      <p id={noteId} className={shownError ? "field-error" : "field-help"} role={shownError ? "alert" : undefined}>
        {shownError ?? (dice && `${dice.notation} gives ${figure(dice.least)} to ${figure(dice.most)}.`)}
      </p>
    </form>
  );
}
