import type { ReactElement } from "react";
import { itemAt } from "../../../core/errors.ts";
import { useMilestones } from "../../api/battle.ts";
import { loadSituation } from "../../api/situation.ts";
import type { NewCounts } from "../../forecast/balance-view.tsx";
import { ForecastPanel } from "../../forecast/forecast-panel.tsx";
import { Loading } from "../../ui/index.ts";
import { actingIn, type EditCommand, usePlay } from "../play-context.ts";

export function ForecastTab(): ReactElement {
  const { name, view, situation, selected, locked, send, attend } = usePlay();
  const milestones = useMilestones(name, view.revision).data;
  if (!situation) return <Loading />;
  const editFor = ({ unit, setup }: NewCounts): EditCommand => ({
    kind: "edit",
    unit,
    setup,
    from: itemAt(situation.state.units, unit).profile.setup,
  });
  return (
    <ForecastPanel
      situation={situation}
      selected={[...selected, actingIn(view)].find((id) => id !== undefined && situation.state.units[id])}
      onOrder={locked ? undefined : (command) => void send({ kind: "act", command: { ...command } })}
      onApplyCounts={
        locked ? undefined : (changes) => attend({ dialog: { kind: "recount", edits: changes.map(editFor) } })
      }
      history={milestones && { milestones, load: (entry) => loadSituation(name, entry) }}
    />
  );
}
