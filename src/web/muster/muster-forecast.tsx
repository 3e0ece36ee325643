import type { ReactElement } from "react";
import type { NewCounts } from "../forecast/balance-view.tsx";
import { ForecastPanel } from "../forecast/forecast-panel.tsx";
import { Notice } from "../ui/index.ts";
import { mapUnits } from "./draft/draft.ts";
import type { Muster } from "./use-muster.ts";

export function MusterForecast({ muster, selected }: { muster: Muster; selected: number | undefined }): ReactElement {
  const { draft, situation, ids, errors } = muster;
  const apply = (changes: readonly NewCounts[]): void => {
    const setups = new Map(changes.map(({ unit, setup }) => [unit, setup]));
    muster.change(mapUnits(draft, (unit, { side, index }) => setups.get(ids[side]?.[index] ?? -1) ?? unit));
  };
  const isSound = errors.length === 0;
  return (
    <div className="stack">
      {!isSound && draft.sides.every(({ units }) => units.length > 0) && (
        <Notice tone="warning">These odds leave out whatever is marked with an error.</Notice>
      )}
      <ForecastPanel situation={situation} selected={selected} onApplyCounts={isSound ? apply : undefined} />
    </div>
  );
}
