import type { ReactElement } from "react";
import { Shaft } from "./arrows.tsx";
import type { Drawing } from "./camera.ts";
import { lineWithin, toPixels } from "./lens.ts";
import type { Journey } from "./reach.ts";

/** Solid as far as one move goes, and dotted beyond. */
export function Route({ journey, drawing: { lens, paper } }: { journey: Journey; drawing: Drawing }): ReactElement {
  const [first = [], whole = []] = [journey.first, journey.whole].map((path) => path.map((at) => toPixels(lens, at)));
  return (
    <g className="map-arrow route">
      <path className="onward" d={lineWithin(whole, paper)} />
      <Shaft points={first} head={13} paper={paper} />
    </g>
  );
}
