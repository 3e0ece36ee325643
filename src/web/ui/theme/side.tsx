import type { ReactElement } from "react";
import "./side.css";

export function sideColour(side: number): string {
  return `var(--side-${side % 16})`;
}

/** A small counter in a side's colour and shape, to stand before a name. */
export function SideMark({ side }: { side: number }): ReactElement {
  return <span className="side-mark" data-cut={side % 4} style={{ background: sideColour(side) }} aria-hidden="true" />;
}
