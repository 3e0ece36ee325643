// An xlsx file's sheets. The library gives values only, so what it would hide is read from the XML first.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { InputError } from "../../../core/errors.ts";
import { type Cell, checkExtent, ROSTER_LIMITS, type Sheet } from "./sheet.ts";

export interface Worksheet extends Sheet {
  readonly name: string;
  readonly hidden: boolean;
}

type Parts = Record<string, Uint8Array>;

export async function readWorkbook(bytes: Uint8Array): Promise<Worksheet[]> {
  try {
    const parts = unpack(bytes);
    const tabs = tabsOf(parts).map(({ path, hidden }) => {
      const xml = textAt(parts, path);
      checkCells(xml);
      parts[path] = strToU8(withFaultsAsText(xml));
      return { hidden, merges: tagsIn(xml, "mergeCell").map((tag) => attribute(tag, "ref")) };
    });
    const sheets = await readXlsxFile(zipSync(parts, { level: 0 }));
    return sheets.map(({ sheet: name, data }, index) => {
      const rows = data.map((row) => row.map(cellOf));
      markMerges(rows, tabs[index]?.merges ?? []);
      return { name, rows, hidden: tabs[index]?.hidden ?? false };
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError("is damaged, or is not an xlsx workbook: save it again as xlsx or CSV");
  }
}

/** Each part is unpacked into a buffer of its stated size, so a file that lies about it gains nothing. */
function unpack(bytes: Uint8Array): Parts {
  let total = 0;
  return unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      if (!/\.(xml|rels)$/.test(name)) return false;
      total += Math.max(size, originalSize);
      if (total <= ROSTER_LIMITS.unpackedBytes) return true;
      throw new InputError(`unpacks to more than the limit of ${ROSTER_LIMITS.unpackedBytes / 1e6} MB`);
    },
  });
}

const textAt = (parts: Parts, path: string): string => strFromU8(parts[path] ?? new Uint8Array());
const tagsIn = (xml: string, name: string): string[] => xml.match(new RegExp(`<(?:\\w+:)?${name}\\s[^<>]*`, "g")) ?? [];
const attribute = (tag: string, name: string): string => new RegExp(`[\\s:]${name}=["']([^"']*)`).exec(tag)?.[1] ?? "";

function tabsOf(parts: Parts): { path: string; hidden: boolean }[] {
  const links = tagsIn(textAt(parts, "xl/_rels/workbook.xml.rels"), "Relationship");
  const worksheets = links.filter((link) => attribute(link, "Type").endsWith("/worksheet"));
  const targets = new Map(worksheets.map((link) => [attribute(link, "Id"), attribute(link, "Target")]));
  return tagsIn(textAt(parts, "xl/workbook.xml"), "sheet").flatMap((tab) => {
    const path = targets.get(attribute(tab, "id"))?.replace(/^(\/?xl\/)?/, "xl/");
    return path === undefined ? [] : { path, hidden: /hidden/i.test(attribute(tab, "state")) };
  });
}

/** `B3` is row 2 and column 1, counting from 0. */
function position(reference: string): [row: number, column: number] {
  const letters = reference.replace(/\d+$/, "");
  const column = letters.split("").reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0);
  return [Number(reference.slice(letters.length)) - 1, column - 1];
}

/** One value in the far corner would have the library fill in every cell up to it. */
function checkCells(xml: string): void {
  for (const [, reference = ""] of xml.matchAll(/\sr="([A-Z]{2,}\d+|[A-Z]\d{5,})"[^<>]*(?<!\/)>/g)) {
    const [row, column] = position(reference);
    checkExtent(row + 1, column + 1);
  }
  if (/\sr="\d{8,}"/.test(xml)) checkExtent(Infinity, 0);
}

/** The library reads `#REF!`, and a formula that was never worked out, as blanks, which would count as zero. */
function withFaultsAsText(xml: string): string {
  return xml
    .replaceAll(/ t="e"(?=[^<>]*>)/g, ' t="str"')
    .replaceAll(
      /<c (?![^<>]*t="str")[^<>]*?\b(r="\w+")[^<>]*><f\b[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>#UNCALCULATED!</v></c>',
    );
}

function cellOf(value: unknown): Cell {
  if (value instanceof Date) return { odd: "date" };
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "string" || typeof value === "number" ? value : "";
}

function markMerges(rows: Cell[][], ranges: readonly string[]): void {
  // Sound ranges never overlap, so together they cover no more cells than there are.
  let cellsLeft = rows.length * (rows[0]?.length ?? 0);
  for (const range of ranges) {
    const [[top, left] = [0, 0], [bottom, right] = [-1, -1]] = range.split(":").map(position);
    if (rows[top]?.[left] === "") continue;
    for (const [down, row] of rows.slice(top, bottom + 1).entries()) {
      for (let column = left; column <= Math.min(right, row.length - 1); column++) {
        if (--cellsLeft < 0) throw new RangeError("Merged ranges overlap");
        if (column > left) row[column] = { odd: "merged across" };
        else if (down > 0) row[column] = { odd: "merged down" };
      }
    }
  }
}
