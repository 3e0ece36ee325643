import type { ReactElement } from "react";
import type { ComingView, ObjectiveView } from "../../../battle/views/view-types.ts";
import { counted } from "../../../core/util/prose.ts";
import { Menu } from "../../ui/index.ts";
import { usePlay } from "../play-context.ts";
import { MapCard, Objectives } from "./objectives.tsx";
import { useArrivals } from "./use-arrivals.ts";

const MOST_COMING = 3;

/** For the GM: the objectives, and the reserves and cues to come. */
export function MissionCard(): ReactElement | null {
  const { view, gm, locked, send, attend } = usePlay();
  const arrivals = useArrivals();
  const coming = view.outcome ? [] : gm.coming;
  if (view.objectives.length + coming.length === 0) return null;
  const change = { label: "Change objectives and cues…", onAction: () => attend({ dialog: { kind: "mission" } }) };
  const declare = (objective: number, status: ObjectiveView["status"]) => (): void =>
    void send({ kind: "objective", objective, status });
  const actions = ({ label, settled }: ObjectiveView, index: number): ReactElement => (
    <Menu
      iconOnly
      size="small"
      label={`More for ${label}`}
      disabled={locked}
      items={[
        {
          label: "Declare it met",
          help: `That counts as the ${view.turnName.toLowerCase()} ends.`,
          onAction: declare(index, "met"),
        },
        { label: "Declare it failed", onAction: declare(index, "failed") },
        settled && { label: "Open it again", onAction: declare(index, "open") },
        "separator",
        change,
      ]}
    />
  );
  const line = ({ when, what, say, unit }: ComingView, index: number): ReactElement => (
    <li key={index}>
      <span className="grow">
        <b>{when}</b>
        <small>{what.join("; ") || say}</small>
      </span>
      <Menu
        iconOnly
        size="small"
        label={`More for ${what[0] ?? when}`}
        disabled={locked}
        items={unit === undefined ? [change] : arrivals([unit])}
      />
    </li>
  );
  return (
    <MapCard title={view.objectives.length > 0 ? "Objectives" : "To come"}>
      <Objectives view={view} actions={actions} />
      {coming.length > 0 && view.objectives.length > 0 && <p className="eyebrow">To come</p>}
      {coming.length > 0 && (
        <ul className="objectives plain-list" aria-label="To come">
          {coming.slice(0, MOST_COMING).map(line)}
          {coming.length > MOST_COMING && (
            <li className="soft small">and {counted(coming.length - MOST_COMING, "other")}</li>
          )}
        </ul>
      )}
    </MapCard>
  );
}
