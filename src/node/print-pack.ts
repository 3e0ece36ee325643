import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Battle } from "../battle/battle.ts";
import type { Scenario } from "../intake/scenario.ts";
import type { Pack, PackOptions } from "../print/pack/options.ts";

function font(name: string): Uint8Array {
  return readFileSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/DejaVu${name}.ttf`));
}

/** Sheets, counters, a ruler, the map and a rules reference as a PDF, for a scenario's opening or a battle's present. */
export async function printPack(source: Scenario | Battle, options?: PackOptions): Promise<Pack> {
  const { drawPack } = await import("../print/pack/pack.ts");
  const fonts = { plain: font("SansCondensed"), bold: font("SansCondensed-Bold"), title: font("SerifCondensed-Bold") };
  return drawPack(source, fonts, options);
}
