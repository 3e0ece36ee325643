import { type ReactElement, type ReactNode, useState } from "react";
import type { BattleCommand } from "../../../battle/commands.ts";
import { LIMITS } from "../../../core/limits.ts";
import { Button, Dialog, Notice, TextField } from "../../ui/index.ts";
import { useTable } from "../table.ts";

interface CommandDialogProps {
  readonly title: string;
  /** The primary button. */
  readonly verb: string;
  readonly size?: "narrow" | "medium" | "wide";
  /** Sent in order. With none, there is nothing to do yet. */
  readonly commands: readonly BattleCommand[];
  /** Leaves out the field for the GM's reason. */
  readonly noteless?: boolean;
  readonly children: ReactNode;
}

/** A form that ends in commands. If one is refused, it stays open and says why. */
export function CommandDialog({ title, verb, size, commands, noteless, children }: CommandDialogProps): ReactElement {
  const { error, locked, send, attend } = useTable();
  const [note, setNote] = useState("");
  const close = (): void => attend({ dialog: null });
  const submit = async (): Promise<void> => {
    for (const command of commands) {
      const noted = note.trim() !== "" && command === commands.at(-1) ? { ...command, note } : command;
      if (!(await send(noted))) return;
    }
    close();
  };
  const actions = (
    <>
      {error && (
        <div className="dialog-error">
          <Notice tone="error">{error.message}</Notice>
        </div>
      )}
      {!noteless && (
        <TextField
          className="dialog-note"
          label="Why, for your log"
          hideLabel
          placeholder="Why? (for your log)"
          maxLength={LIMITS.noteLength}
          value={note}
          onChange={setNote}
        />
      )}
      <Button onClick={close}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={locked || commands.length === 0}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} size={size} actions={actions} onClose={close} onSubmit={submit}>
      {children}
    </Dialog>
  );
}
