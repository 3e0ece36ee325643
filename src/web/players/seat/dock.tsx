import { type ReactElement, useState } from "react";
import type { BattleCommand } from "../../../battle/commands/commands.ts";
import type { BattleView } from "../../../battle/views/view-types.ts";
import type { BattleHandle } from "../../api/battle.ts";
import { DiceBox } from "../../play/dice-box/dice-box.tsx";
import { Button, Notice } from "../../ui/index.ts";
import { OutOfTouch } from "../joined.tsx";
import { Now } from "../now.tsx";
import "./dock.css";

interface DockProps {
  readonly battle: BattleHandle;
  readonly view: BattleView;
  readonly send: (command: BattleCommand) => void;
}

/** What the table is waiting for and, when that is this player, the means to give it. */
export function Dock({ battle, view, send }: DockProps): ReactElement {
  const { pending, step } = view;
  const [rollsGiven, setRollsGiven] = useState(0);
  const giveRoll = (command: BattleCommand): void => {
    setRollsGiven(rollsGiven + 1);
    send(command);
  };
  const awaited = battle.seats[0]?.awaited === true;
  const roll = awaited && pending?.kind === "roll" ? pending : undefined;
  const latest = pending?.soFar.at(-1) ?? view.log.findLast(({ weight }) => weight !== "heading");
  return (
    <section className="seat-dock stack" aria-label="Now" data-awaited={awaited || undefined}>
      <OutOfTouch battle={battle} />
      {battle.error && (
        <Notice tone="error" onDismiss={battle.clearError}>
          {battle.error.message}
        </Notice>
      )}
      {awaited && <p className="seat-call eyebrow">{roll ? "Your roll" : "Your move"}</p>}
      <Now view={view} />
      {/* Another player's order must not wipe a half-typed roll, so the key is the roll's and not the view's. */}
      {roll && <DiceBox key={`${roll.text} ${rollsGiven}`} roll={roll} onRoll={giveRoll} />}
      {awaited && !roll && (
        <Button variant="primary" size="large" onClick={() => send({ kind: "next" })}>
          {step.label}
        </Button>
      )}
      {!awaited && !view.outcome && latest && <p className="seat-latest prose">{latest.text}</p>}
    </section>
  );
}
