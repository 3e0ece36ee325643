import type { ReactElement } from "react";
import type { FileSummary } from "../../host/protocol.ts";
import { IconButton, sideColour, useOneAtATime } from "../ui/index.ts";
import { rulesName, SideNames } from "./file-list.tsx";

const MOST_COUNTERS = 9;

export function ExampleCard({
  example,
  onOpen,
}: {
  example: FileSummary;
  onOpen: (start: boolean) => Promise<void>;
}): ReactElement {
  const [run] = useOneAtATime();
  return (
    <li className="example">
      <div className="example-ranks" aria-hidden="true">
        {example.sides.map(({ units }, side) => (
          <span key={side} style={{ color: sideColour(side) }}>
            {Array.from({ length: Math.min(units, MOST_COUNTERS) }, (_, unit) => (
              <i key={unit} />
            ))}
          </span>
        ))}
      </div>
      <div className="example-text">
        <button type="button" className="file-title" onClick={() => run(() => onOpen(true))}>
          {example.title}
        </button>
        <SideNames sides={example.sides} />
        <span>{rulesName(example)}</span>
      </div>
      <IconButton
        icon="edit"
        size="small"
        label={`Change ${example.title} before fighting`}
        onClick={() => onOpen(false)}
      />
    </li>
  );
}
