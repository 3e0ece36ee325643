import type { Type } from "../drawing/pen.ts";

/** TrueType files. */
export type Fonts = Readonly<Record<NonNullable<Type["face"]>, Uint8Array>>;

type Face = keyof Fonts;

/** PDFKit has no public way to ask what a font covers. */
interface Inside {
  readonly _font: { readonly font: { hasGlyphForCodePoint(point: number): boolean } };
}

export const STAND_IN = "□";

/** The font has these, but PDFKit would set their words in the wrong order. */
const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Nko}]/u;

/** Sets a document's font for a text, and keeps track of the letters that no font has. */
export class Lettering {
  readonly missing = new Set<string>();
  readonly #document: PDFKit.PDFDocument;

  constructor(document: PDFKit.PDFDocument, fonts: Fonts) {
    this.#document = document;
    for (const [face, bytes] of Object.entries(fonts)) document.registerFont(face, bytes);
  }

  /** Gives the text as it can be printed. */
  choose(text: string, { face = "plain", size }: Type): string {
    this.#document.font(face, size);
    if (/^[ -~]*$/.test(text)) return text;
    const letters = Array.from(
      text
        .normalize()
        .replaceAll(/\s/g, " ")
        .replaceAll(/[\p{Cc}\p{DI}]/gu, ""),
    );
    const faces: Face[] = [face, "bold", "plain"];
    if (faces.some((each) => letters.every((letter) => this.#has(each, letter)))) return letters.join("");
    const lacking = letters.filter((letter) => !this.#has(face, letter));
    for (const letter of lacking) this.missing.add(letter);
    return letters.map((letter) => (lacking.includes(letter) ? STAND_IN : letter)).join("");
  }

  /** Leaves that face as the document's font. */
  #has(face: Face, letter: string): boolean {
    const { font } = (this.#document.font(face) as unknown as Inside)._font;
    return font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0) && !RIGHT_TO_LEFT.test(letter);
  }
}
