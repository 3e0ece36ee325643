import { type ReactElement, type ReactNode, useState } from "react";
import type { CampaignCommand } from "../../host/protocol.ts";
import { asApiError } from "../api/request.ts";
import { Button, Dialog, Notice } from "../ui/index.ts";

export interface Changing {
  /** Rejects with the reason if it is refused. */
  readonly send: (command: CampaignCommand) => Promise<void>;
  readonly onClose: () => void;
}

interface ChangeDialogProps extends Changing {
  readonly title: string;
  readonly verb: string;
  readonly command: CampaignCommand;
  readonly size?: "narrow" | "wide";
  readonly children: ReactNode;
}

/** It stays open, with the reason, if its change is refused. */
export function ChangeDialog({ title, verb, command, size, send, onClose, children }: ChangeDialogProps): ReactElement {
  const [fault, setFault] = useState<string>();
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" variant="primary">
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog
      {...{ title, size, actions, onClose }}
      onSubmit={() => send(command).then(onClose, (error: unknown) => setFault(asApiError(error).message))}
    >
      <div className="stack">
        {children}
        {fault && <Notice tone="error">{fault}</Notice>}
      </div>
    </Dialog>
  );
}
