import { memo } from "react";
import { line, toPixels, type Lens } from "../camera/lens.ts";
import { type Layout, isFighting } from "../counters/layout.ts";
import { disc } from "../counters/counters.tsx";
import { sideStyle } from "../counters/counter.tsx";

/** A dotted line to whom or where each unit is under orders to go, and a band between the members of a pool. */
export const StandingOrders = memo(function StandingOrders({ layout, lens }: { layout: Layout; lens: Lens }) {
  const counters = new Map(layout.spots.flatMap(({ at, units }) => units.map(({ id }) => [id, at])));
  return layout.spots.flatMap(({ at, units }) =>
    units.filter(isFighting).flatMap(({ id, side, summary }) => {
      const goal = summary?.to ? toPixels(lens, summary.to) : counters.get(summary?.target ?? -1);
      const leader = counters.get(summary?.leader ?? -1);
      if (!goal && !leader) return [];
      return (
        <g key={id} style={sideStyle(side)}>
          {leader && <path className="map-pool" d={line([at, leader])} strokeWidth={layout.size * 1.35} />}
          {goal && <path className="map-order" d={line([at, goal]) + (summary?.to ? disc(goal, 5) : "")} />}
        </g>
      );
    }),
  );
});
