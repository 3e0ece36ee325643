// What may be asked of a print pack. It is apart from the drawing, so that offering these loads no PDF library.
import type { Viewer } from "../../battle/views/view-types.ts";

/** Width and height in millimetres, upright. */
export const PAPERS = { a4: [210, 297], letter: [215.9, 279.4] } as const;
export type PaperName = keyof typeof PAPERS;
export const PAPER_NAMES = ["a4", "letter"] as const satisfies readonly PaperName[];

/** In the order that they are printed. */
export const PARTS = ["overview", "sheets", "blanks", "counters", "ruler", "map", "reference"] as const;
export type Part = (typeof PARTS)[number];

export interface PackOptions {
  /** A4 by default. */
  readonly paper?: PaperName;
  /**
   * Real length over table length, or text such as "1 inch = 50 ft", which is printed as it is. By default the
   * scenario's, or else one at which the map fits a page.
   */
  readonly scale?: number | string;
  /** All of them by default. */
  readonly parts?: readonly Part[];
  /** Whose pack it is. The GM's by default. */
  readonly viewer?: Viewer;
}

export interface Pack {
  readonly pdf: Uint8Array<ArrayBuffer>;
  readonly pages: number;
  /** "1 inch = 200 ft" */
  readonly scale: string;
  /** Whatever could not be printed as it is. */
  readonly warnings: readonly string[];
}
