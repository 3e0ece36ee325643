import { Battle } from "../../battle/battle.ts";
import { Sight } from "../../battle/sight.ts";
import { viewOf } from "../../battle/view.ts";
import { formatScale, suggestedScale } from "../../core/counters.ts";
import { InputError } from "../../core/errors.ts";
import { figure } from "../../core/prose.ts";
import type { Scenario } from "../../intake/scenario.ts";
import { type Picture, pictureOf } from "../picture.ts";
import { printCounters } from "./counters.ts";
import type { Job } from "./job.ts";
import { type Fonts, STAND_IN } from "./lettering.ts";
import { printMap } from "./map-pages.ts";
import { PARTS, type Pack, type PackOptions, type Part } from "./options.ts";
import { printOverview } from "./overview.ts";
import { Pages } from "./pages.ts";
import { PdfPen } from "./pdf-pen.ts";
import { printReference } from "./reference.ts";
import { printRuler } from "./ruler.ts";
import { printBlanks, printSheets } from "./sheets.ts";
import { tilingFor } from "./tiling.ts";

const MOST_SHEETS = 500;

/** The print pack for a scenario's opening or a battle's present. */
export async function drawPack(source: Scenario | Battle, fonts: Fonts, options: PackOptions = {}): Promise<Pack> {
  const { paper = "a4", parts = PARTS, viewer = "gm" } = options;
  const { field, measures, scale: usual } = source.state.setting;
  const scale = options.scale ?? usual ?? suggestedScale(field, measures);
  const tiling = parts.includes("map") ? tilingFor(field, scale, paper, measures) : undefined;
  const battle = source instanceof Battle ? source : Battle.start(source, { seed: 0 });
  const sight = new Sight(battle, viewer);
  const open = battle.state.units.filter(({ id }) => sight.lists(id) && sight.strengthOf(id) === "exact");
  const sheets = parts.includes("sheets") ? open.length : 0;
  if (sheets > MOST_SHEETS) {
    throw new InputError(
      `${figure(sheets)} unit sheets is past the limit of ${MOST_SHEETS}: print one side's pack, or leave the sheets out`,
    );
  }

  const view = viewOf(battle, viewer, { lines: 0 });
  const pages = new Pages(new PdfPen(fonts, view.title), paper, view.title);
  const warnings = new Set<string>();
  const job: Job = {
    pages,
    rules: battle.rules,
    view,
    sight,
    picture: tiling || parts.includes("overview") ? await printable(pictureOf(battle), fonts, warnings) : undefined,
    scale,
    scaleText: formatScale(scale, view.measures),
    warnings,
  };
  const printers: Record<Part, (job: Job) => void> = {
    overview: printOverview,
    sheets: printSheets,
    blanks: printBlanks,
    counters: printCounters,
    ruler: printRuler,
    map: () => tiling && printMap(job, tiling),
    reference: printReference,
  };
  for (const part of PARTS) if (parts.includes(part)) printers[part](job);
  if (pages.count === 0) throw new InputError(["There is nothing to print.", ...warnings].join(" "));

  const missing = pages.pen.missingLetters;
  if (missing.length > 0) {
    const some = `${missing.slice(0, 20).join(" ")}${missing.length > 20 ? " …" : ""}`;
    warnings.add(
      `These letters cannot be printed, and appear as ${STAND_IN}: ${some}. Latin, Greek and Cyrillic names can.`,
    );
  }
  return { pdf: await pages.pen.bytes(), pages: pages.count, scale: job.scaleText, warnings: [...warnings] };
}

/** A picture is tried in a document of its own, so that a bad one cannot spoil the pack. */
async function printable(
  picture: Picture | undefined,
  fonts: Fonts,
  warnings: Set<string>,
): Promise<Picture | undefined> {
  if (!picture) return undefined;
  try {
    const pen = new PdfPen(fonts, "");
    pen.addPage(1, 1);
    pen.picture(picture.url, { left: 0, top: 0, width: 1, height: 1 });
    await pen.bytes();
    return picture;
  } catch {
    warnings.add("The map's picture is left out: only a sound PNG or JPEG can be printed.");
    return undefined;
  }
}
