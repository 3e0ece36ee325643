import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { FileStat } from "../../host/files.ts";

export interface Stores extends DBSchema {
  files: { key: string; value: FileStat & { readonly size: number } };
  /** By path and offset, so that adding to a long battle does not write it all again. */
  pieces: { key: [string, number]; value: Uint8Array };
  settings: { key: "folder"; value: FileSystemDirectoryHandle };
}

let opened: Promise<IDBPDatabase<Stores>> | undefined;

export async function database(): Promise<IDBPDatabase<Stores>> {
  // A browser may close it, as when its data are cleared. The next call then opens it afresh.
  const forget = (): void => (opened = undefined);
  opened ??= openDB<Stores>("sandtable", 1, {
    upgrade(stores) {
      for (const name of ["files", "pieces", "settings"] as const) stores.createObjectStore(name);
    },
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}
