import { type ReactElement, useState } from "react";
import { RULE_SETS } from "../../rules/registry.ts";
import type { FileSummary } from "../../server/protocol.ts";
import { binFile, copyFile, downloadFile, renameFile, startBattle } from "../api/folder.ts";
import { goTo, hrefOf } from "../routes.ts";
import { Button, Dialog, Menu, SideMark, TextField } from "../ui/index.ts";

/** How a change to the folder went. */
export interface Report {
  readonly tone: "good" | "error";
  readonly text: string;
  /** What it put in the bin, to be taken out again. */
  readonly binned?: FileSummary;
}

type Attempt = (work: () => Promise<Report | void>) => void;

const SHOWN_AT_FIRST = 6;
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function rulesName({ rules }: FileSummary): string {
  return RULE_SETS.find(({ id }) => id === rules)?.name ?? "";
}

export function SideNames({ sides }: Pick<FileSummary, "sides">): ReactElement {
  return (
    <span className="side-names">
      {sides.map(({ name }, side) => (
        <span key={side}>
          <SideMark side={side} /> {name}
        </span>
      ))}
    </span>
  );
}

export function FileList({
  title,
  help,
  files,
  attempt,
}: {
  title: string;
  help: string;
  files: readonly FileSummary[];
  attempt: Attempt;
}): ReactElement | null {
  const [all, setAll] = useState(false);
  if (files.length === 0) return null;
  return (
    <section aria-label={title}>
      <div className="home-heading">
        <h2>{title}</h2>
        <p>{help}</p>
      </div>
      <ul className="files plain-list">
        {(all ? files : files.slice(0, SHOWN_AT_FIRST)).map((file) => (
          <FileRow key={file.name} file={file} attempt={attempt} />
        ))}
      </ul>
      {!all && files.length > SHOWN_AT_FIRST && (
        <Button variant="quiet" icon="down" onClick={() => setAll(true)}>
          Show all {files.length}
        </Button>
      )}
    </section>
  );
}

function FileRow({ file, attempt }: { file: FileSummary; attempt: Attempt }): ReactElement {
  const { name, kind, title, fault, progress } = file;
  const [newTitle, setNewTitle] = useState<string>();
  const copy = (): void => attempt(async () => ({ tone: "good", text: `Copied as ${(await copyFile(name)).name}.` }));
  const bin = (): void =>
    attempt(async () => ({ tone: "good", text: `${title} is in the bin.`, binned: await binFile(name) }));
  const start = (): void => attempt(async () => goTo("battle", (await startBattle(name)).name));
  return (
    <li className="file">
      <div className="grow">
        <a className="file-title" href={hrefOf(kind, name)}>
          {title}
        </a>
        {fault ? (
          <p className="field-error">{fault}</p>
        ) : (
          <p className="file-detail">
            <SideNames sides={file.sides} /> {rulesName(file)}
          </p>
        )}
      </div>
      <p className="file-when">
        {progress && <strong>{progress}</strong>}
        {MOMENT.format(file.modified)}
      </p>
      {kind === "scenario" && !fault && (
        <Button size="small" icon="play" aria-label={`Fight ${title}`} onClick={start}>
          Fight
        </Button>
      )}
      {kind === "battle" && fault && (
        <Button size="small" onClick={copy}>
          Recover a copy
        </Button>
      )}
      <Menu
        label={`More for ${title}`}
        iconOnly
        items={[
          { label: "Rename", icon: "edit", onAction: () => setNewTitle(title) },
          { label: "Make a copy", icon: "copy", onAction: copy },
          { label: "Download", icon: "download", help: name, onAction: () => attempt(() => downloadFile(name)) },
          "separator",
          { label: "Move to the bin", icon: "bin", danger: true, onAction: bin },
        ]}
      />
      {newTitle !== undefined && (
        <Dialog
          title={`Rename the ${kind}`}
          size="narrow"
          onClose={() => setNewTitle(undefined)}
          onSubmit={() => {
            attempt(async () => ({
              tone: "good",
              text: `Renamed as ${(await renameFile(name, newTitle.trim())).title}.`,
            }));
            setNewTitle(undefined);
          }}
          actions={
            <Button type="submit" variant="primary" disabled={newTitle.trim() === ""}>
              Rename
            </Button>
          }
        >
          <TextField
            label="Title"
            autoFocus
            value={newTitle}
            onChange={setNewTitle}
            onFocus={({ target }) => target.select()}
          />
        </Dialog>
      )}
    </li>
  );
}
