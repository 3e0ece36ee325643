// Where the one file keeps battles, said plainly, and the way to a safer place.
import { type ReactElement, useEffect, useState } from "react";
import { Folder } from "../../host/folder/folder.ts";
import { request, requestJson } from "../api/request.ts";
import type { FolderView } from "../../host/protocol.ts";
import { Button, EmptyState, Notice } from "../ui/index.ts";
import { EXAMPLES } from "./examples.ts";
import { chooseFolder, folderFiles } from "./folder-files.ts";

/** Copies everything there. The browser keeps its own copy too. */
async function moveToFolder(): Promise<void> {
  const folder = await window.showDirectoryPicker?.({ mode: "readwrite" });
  if (!folder) return;
  if ((await requestJson<FolderView>("/files")).files.length > 0)
    await new Folder(folderFiles(folder), EXAMPLES).upload(
      new Uint8Array(await (await request("/backup")).arrayBuffer()),
    );
  await chooseFolder(folder);
  location.reload();
}

export function Keeping({ place, inFolder }: { place: string; inFolder: boolean }): ReactElement {
  const [persistent, setPersistent] = useState(false);
  const [fault, setFault] = useState<string>();
  useEffect(() => void navigator.storage?.persisted().then(setPersistent), []);
  const choose = window.showDirectoryPicker && (
    <Button
      size="small"
      onClick={() => moveToFolder().catch((error: Error) => error.name !== "AbortError" && setFault(error.message))}
    >
      {inFolder ? "Use another folder" : "Keep them in a folder"}
    </Button>
  );
  return (
    <Notice tone={fault ? "error" : inFolder ? "good" : "warning"} action={choose}>
      {fault ??
        (inFolder
          ? `Your battles are files in your folder “${place}”.`
          : `Your battles are kept inside this browser, not in this file. ${persistent ? "Clearing its data would lose them" : "It may clear them by itself, as Safari does after a week without a visit"}, and moving this file may hide them. Back them up after every game.`)}
    </Notice>
  );
}

interface FolderGateProps {
  readonly folder: FileSystemDirectoryHandle;
  readonly onOpen: (folder: FileSystemDirectoryHandle | undefined) => void;
}

export function FolderGate({ folder, onOpen }: FolderGateProps): ReactElement {
  const open = async (): Promise<void> => {
    if ((await folder.requestPermission({ mode: "readwrite" })) === "granted") onOpen(folder);
  };
  return (
    <main>
      <EmptyState icon="book" title={`Your battles are in “${folder.name}”`}>
        <Button variant="primary" autoFocus onClick={open}>
          Open that folder
        </Button>{" "}
        <Button onClick={() => chooseFolder(undefined).then(() => onOpen(undefined))}>
          Use this browser’s own storage
        </Button>
      </EmptyState>
    </main>
  );
}
