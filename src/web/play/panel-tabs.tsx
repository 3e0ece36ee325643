import { type ReactElement, type ReactNode, useCallback, useState } from "react";
import { useLog } from "../api/battle.ts";
import { EmptyState, ErrorBoundary, lazily, Tabs } from "../ui/index.ts";
import { Forces } from "./forces.tsx";

import { Heroes } from "./heroes.tsx";
import { Log } from "./log.tsx";
import { type PanelTab, useTable } from "./table.ts";
import { UnitTab } from "./unit-tab.tsx";

const ForecastTab = lazily(() => import("./forecast-tab.tsx"), "ForecastTab");

/** About how many lines a view holds, and how many more each request brings. */
const [LINES_IN_VIEW, MORE_LINES] = [50, 200];

export function PanelTabs(): ReactElement {
  const { view, tab, attend } = useTable();
  const entry = (
    id: PanelTab,
    label: string,
    content: ReactNode,
  ): { id: PanelTab; label: string; content: ReactNode } => ({
    id,
    label,
    content: <ErrorBoundary>{content}</ErrorBoundary>,
  });
  const tabs = [
    entry("log", "Log", <BattleLog />),
    entry("unit", "Unit", <UnitTab />),
    entry("forces", "Forces", <Forces />),
    ...(view.characters.length > 0 || tab === "heroes" ? [entry("heroes", "Heroes", <Heroes />)] : []),
    entry("forecast", "Forecast", <ForecastTab />),
  ];
  return (
    <Tabs className="panel-tabs" label="Panels" tabs={tabs} selected={tab} onSelect={(id) => attend({ tab: id })} />
  );
}

function BattleLog(): ReactElement {
  const { name, view, attend } = useTable();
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
          Press the big button and each unit acts in turn. To choose for one, tap an enemy on the map. Every line here
          opens to its arithmetic, and everything can be undone.
        </EmptyState>
      }
    />
  );
}
