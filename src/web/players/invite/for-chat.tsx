// For a group that plays over voice or text: the turn and the map, as the shared screen may show them.
import { type ReactElement, useState } from "react";
import type { LogLine } from "../../../battle/views/view-types.ts";
import { asApiError, request, requestJson, saveAs } from "../../api/request.ts";
import { routeOf } from "../../api/source.ts";
import { Button } from "../../ui/index.ts";

const MOST_LINES = 500;
const PICTURE_WIDTH = 1800;

async function copyTurn(name: string): Promise<string> {
  const log = await requestJson<LogLine[]>(routeOf({ name, as: "screen" }, "log", { last: MOST_LINES }));
  // A turn that has only just begun has nothing in it yet.
  const turn = log.findLast(({ unit }) => unit !== undefined)?.turn;
  if (turn === undefined) return "Nothing has happened yet.";
  await navigator.clipboard.writeText(log.flatMap((line) => (line.turn === turn ? line.text : [])).join("\n"));
  return "Copied.";
}

/** The players' report ends on a map of the present, which has passed the one filter for secrets. */
async function saveMap(name: string): Promise<string> {
  const body = { format: "html", players: true };
  const html = await (await request(`/paper/battles/${encodeURIComponent(name)}/report`, { method: "POST", body })).text();
  const report = new DOMParser().parseFromString(html, "text/html");
  const map = [...report.querySelectorAll<SVGSVGElement>('svg[aria-label^="Map"]')].at(-1);
  if (!map) return "There is no map to save.";
  const { width, height } = map.viewBox.baseVal;
  const canvas = Object.assign(document.createElement("canvas"), { width: PICTURE_WIDTH, height: (PICTURE_WIDTH * height) / width });
  map.prepend(...report.querySelectorAll("svg.shared defs"));
  map.setAttribute("font-family", "sans-serif");
  for (const side of ["width", "height"] as const) map.setAttribute(side, String(canvas[side]));
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(map))}` });
  await image.decode();
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0);
  canvas.toBlob((picture) => picture && saveAs(picture, name.replace(/\.[^.]*$/, "-map.png")));
  return "Saved.";
}

export function ForChat({ name }: { name: string }): ReactElement {
  const [said, setSaid] = useState("");
  const run = (work: typeof copyTurn): Promise<void> =>
    work(name).then(setSaid, (error: unknown) => setSaid(error instanceof DOMException ? "The browser would not allow that." : asApiError(error).message));
  return (
    <div className="row">
      {isSecureContext && <Button size="small" icon="copy" onClick={() => run(copyTurn)}>Copy this turn</Button>}
      <Button size="small" icon="picture" onClick={() => run(saveMap)}>Save the map</Button>
      <span className="soft small" aria-live="polite">{said}</span>
    </div>
  );
}
