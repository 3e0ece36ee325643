import type { ReactElement } from "react";
import { withArms } from "../../../intake/library.ts";
import { changeLibrary, useLibrary } from "../../api/library.ts";
import { ImportDialog, type ImportDialogProps } from "../../import/import-dialog.tsx";

/** A roster may name troops from the library, which is fetched only now that it is wanted. */
export function Importing(props: Omit<ImportDialogProps, "library" | "onLearn">): ReactElement {
  return (
    <ImportDialog
      {...props}
      library={useLibrary().data}
      // The unit has its powers either way, and the next import asks again for any that were not kept.
      onLearn={(arms) => void changeLibrary((library) => withArms(library, props.rules.id, arms)).catch(reportError)}
    />
  );
}
