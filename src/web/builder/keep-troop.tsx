import { type ReactElement, useState } from "react";
import type { RuleSet } from "../../core/rule-set.ts";
import type { TroopSetup, UnitSetup, Written } from "../../core/setup.ts";
import { withTroop } from "../../intake/library.ts";
import { changeLibrary } from "../api/library.ts";
import { asApiError } from "../api/request.ts";
import { Button } from "../ui/index.ts";
import { read, shown, write } from "./fields/written.ts";
import { formOf } from "./forms.ts";

interface KeepTroopProps {
  readonly rules: RuleSet;
  readonly unit: UnitSetup;
  readonly troop: Written;
  readonly disabled: boolean;
}

/** Puts a troop group in the library. One with no name of its own takes its unit's. */
export function KeepTroop({ rules, unit, troop, disabled }: KeepTroopProps): ReactElement {
  const [outcome, setOutcome] = useState<{ troop: Written; message: string }>();
  const keep = async (): Promise<void> => {
    const name = shown(troop.name ?? unit.name).trim();
    const kept = formOf(rules).keptWithTroop.reduce<Written>((keys, key) => write(keys, key, read(unit, key)), {});
    const entry = { rules: rules.id, troop: { ...(troop as TroopSetup), name }, unit: kept };
    const message = await changeLibrary((library) => withTroop(library, entry)).then(
      () => `Kept as ${name}`,
      (error: unknown) => `Not kept. ${asApiError(error).message}`,
    );
    setOutcome({ troop, message });
  };
  return (
    <div className="keep-troop">
      <span className="soft small" role="status">
        {outcome?.troop === troop && outcome.message}
      </span>
      <Button variant="quiet" size="small" icon="book" disabled={disabled} onClick={() => void keep()}>
        Keep in the library
      </Button>
    </div>
  );
}
