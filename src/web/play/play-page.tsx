import { type ReactElement, useCallback, useDeferredValue, useEffect, useState } from "react";
import { isSame } from "../../battle/changes.ts";
import type { BattleCommand } from "../../battle/commands.ts";
import type { BattleView, GmView } from "../../battle/view-types.ts";
import { type BattleHandle, useBattle, usePastView } from "../api/battle.ts";
import { useSituation } from "../api/situation.ts";
import { HOME } from "../routes.ts";
import { EmptyState, ErrorBoundary, LinkButton, Loading, Notice, TopBar } from "../ui/index.ts";
import { Dialogs } from "./dialogs/dialogs.tsx";
import { NextCard } from "./next-card.tsx";
import { PanelTabs } from "./panel-tabs.tsx";
import { Shortcuts } from "./shortcuts.tsx";
import { type Attention, type Table, TableContext } from "./table.ts";
import { TableBar } from "./table-bar.tsx";
import { TableMap } from "./table-map.tsx";
import { Timeline } from "./timeline.tsx";
import "./play-page.css";

const PAUSE_BEFORE_RETRYING = 1000;

const AT_FIRST: Attention = {
  selected: [],
  plan: null,
  tab: "log",
  dialog: null,
  past: null,
  rearranging: false,
  aftermathAside: false,
};

export function PlayPage({ name }: { name: string }): ReactElement {
  const battle = useBattle(name);
  const { view, connection, fault } = battle;
  if (view?.gm && connection !== "refused") return <Playing name={name} battle={battle} present={view} gm={view.gm} />;
  return (
    <>
      <TopBar title={name} />
      <main>
        {fault ? (
          <EmptyState
            icon="warning"
            title="This battle cannot be opened"
            action={<LinkButton href={HOME}>Back to your battles</LinkButton>}
          >
            {fault.message}
          </EmptyState>
        ) : (
          <Loading>
            {connection === "lost" ? "Sandtable cannot be reached. Is it still running?" : "Setting the table…"}
          </Loading>
        )}
      </main>
    </>
  );
}

function Playing({
  name,
  battle,
  present,
  gm,
}: {
  name: string;
  battle: BattleHandle;
  present: BattleView;
  gm: GmView;
}): ReactElement {
  const { send, error, clearError, connection, picture } = battle;
  const [attention, setAttention] = useState(AT_FIRST);
  const attend = useCallback(
    (changes: Partial<Attention>): void => {
      clearError();
      // Keeping what has not changed spares the map from drawing every counter again.
      setAttention((before) => (isSame(before, { ...before, ...changes }) ? before : { ...before, ...changes }));
    },
    [clearError],
  );
  // An order in the making belongs to one step, and an undo may take away the past on show.
  const { turn, step, outcome, entry } = present;
  const moment = JSON.stringify([turn, step.phase, step.unit, outcome]);
  const [attendedAt, setAttendedAt] = useState(moment);
  if (attendedAt !== moment) {
    setAttendedAt(moment);
    setAttention({ ...attention, plan: null, aftermathAside: false });
  }
  const pastView = usePastView(name, attention.past, present.revision).data;
  const view = pastView && pastView.entry !== entry ? pastView : present;
  // The answer to a command is painted first; the odds and sheets follow.
  const { data: situation, error: unfetched, reload } = useSituation(name, useDeferredValue(view.entry));
  useEffect(() => {
    if (!unfetched) return undefined;
    const timer = setTimeout(reload, PAUSE_BEFORE_RETRYING);
    return () => clearTimeout(timer);
  }, [unfetched, reload]);

  const play = (command: BattleCommand): void => {
    attend({
      plan: null,
      past: null,
      rearranging: false,
      ...(attention.tab !== "forecast" && { tab: "log", selected: [] }),
    });
    void send(command);
  };
  const lost = connection === "lost";
  const table: Table = {
    ...attention,
    name,
    view,
    gm,
    situation,
    locked: lost || view !== present,
    error,
    send,
    play,
    attend,
  };
  return (
    <TableContext value={table}>
      <div className="play" data-revision={present.revision} data-busy={battle.busy}>
        <TableBar lost={lost} />
        {lost && (
          <div className="play-lost">
            <Notice tone="error">
              <strong>The connection to Sandtable is lost.</strong> Every move so far is saved. Start it again, and this
              page carries on by itself.
            </Notice>
          </div>
        )}
        <main className="play-main">
          <div className="play-panel">
            <ErrorBoundary>
              <NextCard />
            </ErrorBoundary>
            <PanelTabs />
          </div>
          <div className="play-ground">
            <div className="play-map">
              <ErrorBoundary>
                <TableMap picture={picture} />
              </ErrorBoundary>
            </div>
            <Timeline revision={present.revision} />
          </div>
        </main>
        <Dialogs />
        <Shortcuts />
      </div>
    </TableContext>
  );
}
