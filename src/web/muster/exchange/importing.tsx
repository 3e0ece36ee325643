import type { ReactElement } from "react";
import { useLibrary } from "../../api/library.ts";
import { ImportDialog, type ImportDialogProps } from "../../import/import-dialog.tsx";

/** A roster may name troops from the library, which is fetched only now that it is wanted. */
export function Importing(props: Omit<ImportDialogProps, "library">): ReactElement {
  return <ImportDialog {...props} library={useLibrary().data} />;
}
