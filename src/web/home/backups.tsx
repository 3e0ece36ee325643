import { type ReactElement, useState } from "react";
import type { FolderView } from "../../host/protocol.ts";
import { ownHost } from "../api/host.ts";
import { download } from "../api/request.ts";
import { store, stored } from "../stored.ts";
import { FileButton } from "../ui/forms/file-button.tsx";
import { Button } from "../ui/index.ts";

const STORED_AS = "sandtable-backed-up";
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface BackupsProps {
  readonly folder: FolderView;
  readonly attempt: (work: () => Promise<void>) => Promise<void>;
  readonly onRestore: (files: readonly File[]) => void;
}

/** Where the battles are, and the way to a copy of them all. */
export function Backups({ folder: { path, files }, attempt, onRestore }: BackupsProps): ReactElement {
  const [when, setWhen] = useState(Number(stored(STORED_AS)));
  const Keeping = ownHost()?.Keeping;
  const backUp = async (): Promise<void> => {
    const now = Date.now();
    await download("/backup", `sandtable-${new Date(now).toISOString().slice(0, 10)}.zip`);
    store(STORED_AS, String(now));
    setWhen(now);
  };
  const since = files.some(({ modified }) => modified > when) ? ", and changed since" : "";
  return (
    <section className="stack" aria-label="Storage">
      {Keeping ? (
        <Keeping place={path} />
      ) : (
        <p>
          Your battles are files in <code>{path}</code>
        </p>
      )}
      <div className="row">
        <Button size="small" icon="download" disabled={files.length === 0} onClick={() => attempt(backUp)}>
          Back up everything
        </Button>
        <FileButton name="Backup to restore" size="small" onFiles={onRestore}>
          Restore a backup
        </FileButton>
        {files.length > 0 && (
          <span>{when ? `Last backed up ${MOMENT.format(when)}${since}.` : "Never backed up from this browser."}</span>
        )}
      </div>
    </section>
  );
}
