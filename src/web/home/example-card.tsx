import type { ReactElement } from "react";
import type { FileSummary } from "../../host/protocol.ts";
import { IconButton, useOneAtATime } from "../ui/index.ts";
import { rulesName } from "./file-list.tsx";
import { svgAddress } from "../api/request.ts";
import { useFetched } from "../api/use-fetched.ts";

export function ExampleCard({
  example,
  onOpen,
}: {
  example: FileSummary;
  onOpen: (start: boolean) => Promise<void>;
}): ReactElement {
  const map = useFetched<{ svg: string; about?: string }>(
    `/paper/examples/${encodeURIComponent(example.name)}/map`,
  ).data;
  const [run] = useOneAtATime();
  return (
    <li className="example">
      <div className="example-map">{map && <img src={svgAddress(map.svg)} alt="" />}</div>
      <div className="example-text">
        <button type="button" className="file-title" onClick={() => run(() => onOpen(true))}>
          {example.title}
        </button>
        <span className="example-about">{map?.about}</span>
        <i>{rulesName(example)}</i>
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
