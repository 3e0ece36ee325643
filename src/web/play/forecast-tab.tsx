import type { ReactElement } from "react";
import { useMilestones } from "../api/battle.ts";
import { loadSituation } from "../api/situation.ts";
import { ForecastPanel } from "../forecast/forecast-panel.tsx";
import { Loading } from "../ui/index.ts";
import { actingIn, useTable } from "./table.ts";

export function ForecastTab(): ReactElement {
  const { name, view, situation, selected, locked, send } = useTable();
  const milestones = useMilestones(name, view.revision).data;
  if (!situation) return <Loading />;
  return (
    <ForecastPanel
      situation={situation}
      selected={[...selected, actingIn(view)].find((id) => id !== undefined && situation.state.units[id])}
      onOrder={locked ? undefined : (command) => void send({ kind: "act", command: { ...command } })}
      history={milestones && { milestones, load: (entry) => loadSituation(name, entry) }}
    />
  );
}
