// The ways in and out of a draft: rosters, other scenarios, survivors and paper.
import { lazy, type ReactElement, Suspense, useState } from "react";
import type { UnitSetup } from "../../core/setup.ts";
import { ExportMenu } from "../import/export-menu.tsx";
import { Menu } from "../ui/index.ts";
import { ArmiesDialog } from "./armies-dialog.tsx";
import { convertUnit } from "./convert.ts";
import { draftOf, withNewUnits } from "./draft.ts";
import { formOf } from "./forms.ts";
import { useArrivals } from "./use-arrivals.ts";
import type { Muster } from "./use-muster.ts";

const Importing = lazy(async () => ({ default: (await import("./importing.tsx")).Importing }));

type Open = { readonly dialog: "import"; readonly source?: File | string } | { readonly dialog: "armies" };

interface ExchangeProps {
  readonly name: string;
  readonly muster: Muster;
  /** The side that new units join. */
  readonly side: number;
  /** Tells whether the file holds a scenario that checks, and if not shows why. */
  readonly ready: () => Promise<boolean>;
}

export function Exchange({ name, muster, side }: ExchangeProps): ReactElement {
  const { draft, rules, situation, change } = muster;
  const [open, setOpen] = useState<Open>();
  useArrivals((source) => setOpen({ dialog: "import", source }));
  const onClose = (): void => setOpen(undefined);
  const add = (units: readonly UnitSetup[]): void => {
    const { measures } = situation.state.setting;
    change(
      withNewUnits(
        draft,
        side,
        units.map((unit) => convertUnit(unit, formOf(rules), measures)),
      ),
    );
  };
  const sideName = situation.state.setting.sides[side]?.name ?? "";
  return (
    <div className="muster-exchange">
      <Menu
        label="Import"
        icon="upload"
        items={[
          {
            label: "A roster, stat block or map…",
            help: "Or drop or paste one anywhere on this page.",
            icon: "upload",
            onAction: () => setOpen({ dialog: "import" }),
          },
          { label: "An army from another scenario…", icon: "flag", onAction: () => setOpen({ dialog: "armies" }) },
        ]}
      />
      <ExportMenu rules={rules} scenario={draft} />
      <Suspense>
        {open?.dialog === "import" && (
          <Importing
            {...{ rules, side, onClose }}
            scenario={draft}
            source={open.source}
            onImport={(next) => change(draftOf(next))}
          />
        )}
        {open?.dialog === "armies" && <ArmiesDialog {...{ rules, name, sideName, onClose }} onAdd={add} />}
      </Suspense>
    </div>
  );
}
