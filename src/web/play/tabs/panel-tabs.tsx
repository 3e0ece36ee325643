import { type ComponentType, type ReactElement, useCallback, useMemo, useState } from "react";
import { useLog } from "../../api/battle.ts";
import { EmptyState, ErrorBoundary, lazily, Tabs } from "../../ui/index.ts";
import { Forces } from "./forces.tsx";

import { Heroes } from "./heroes.tsx";
import { Log } from "./log.tsx";
import { type PanelTab, usePlay } from "../play-context.ts";
import { UnitTab } from "./unit-tab.tsx";

const ForecastTab = lazily(() => import("./forecast-tab.tsx"), "ForecastTab");

/** About how many lines a view holds, and how many more each request brings. */
const [LINES_IN_VIEW, MORE_LINES] = [50, 200];

const part = (Part: ComponentType): ReactElement => (
  <ErrorBoundary>
    <Part />
  </ErrorBoundary>
);

const TABS: readonly { id: PanelTab; label: string; content: ReactElement }[] = [
  { id: "log", label: "Log", content: part(BattleLog) },
  { id: "unit", label: "Unit", content: part(UnitTab) },
  { id: "forces", label: "Forces", content: part(Forces) },
  { id: "heroes", label: "Heroes", content: part(Heroes) },
  { id: "forecast", label: "Forecast", content: part(ForecastTab) },
];

export function PanelTabs(): ReactElement {
  const { view, tab, attend } = usePlay();
  const heroic = view.characters.length > 0 || tab === "heroes";
  // Tabs measure their content whenever they render, which a step of the battle has no need of.
  return useMemo(
    () => (
      <Tabs
        className="panel-tabs"
        label="Panels"
        tabs={TABS.filter(({ id }) => heroic || id !== "heroes")}
        selected={tab}
        onSelect={(id) => attend({ tab: id })}
      />
    ),
    [heroic, tab, attend],
  );
}

function BattleLog(): ReactElement {
  const { name, view, attend } = usePlay();
  const [wanted, setWanted] = useState(LINES_IN_VIEW);
  const longer = useLog(name, wanted > LINES_IN_VIEW ? { upTo: view.entry, last: wanted } : null, view.revision).data;
  const lines = longer ?? view.log;
  const show = useCallback((past: number) => attend({ past }), [attend]);
  return (
    <Log
      lines={lines}
      onShow={show}
      onEarlier={lines.length >= wanted ? () => setWanted(lines.length + MORE_LINES) : undefined}
      empty={
        <EmptyState icon="book" title="The story starts here">
          {!view.past &&
            "Press the big button and each unit acts in turn. To choose for one, tap an enemy on the map. Lines here open to their arithmetic, and everything can be undone."}
        </EmptyState>
      }
    />
  );
}
