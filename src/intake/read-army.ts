// Tells a workbook, a table in text, a stat block and a bare list apart, and reads whichever it is.
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { detect } from "chardet";
import { InputError } from "../core/errors.ts";
import { figure, listed, quoted } from "../core/prose.ts";
import type { Column, RosterFormat } from "../core/roster.ts";
import type { RuleSet } from "../core/rule-set.ts";
import { sameWord, suggestion } from "../core/suggest.ts";
import { rosterFormat } from "../rules/rosters.ts";
import type { Stock } from "../rules/troops.ts";
import type { Army } from "./army.ts";
import { EMPTY_LIBRARY, troopsFor } from "./library.ts";
import { readBareList } from "./roster/bare-list.ts";
import { readCell } from "./roster/cells.ts";
import { COUNT, columnCalled, TROOP, UNIT } from "./roster/columns.ts";
import type { DecimalMark } from "./roster/decimals.ts";
import { previewRows, readDelimited } from "./roster/delimited.ts";
import { HeaderReader } from "./roster/header.ts";
import type { Fills } from "./roster/parts.ts";
import { Remarks } from "./roster/remarks.ts";
import { filledCells, ROSTER_LIMITS, type Row, type Sheet } from "./roster/sheet.ts";
import { readStatBlocks } from "./roster/stat-blocks.ts";
import { readTables, type TableReading } from "./roster/tables.ts";

export interface ArmyOptions {
  /** From a heading, or a column's letter, to the game's column that it means, or to `none`. */
  readonly columns?: Readonly<Record<string, string>>;
  /** By column, a figure for wherever the input has none. */
  readonly fill?: Readonly<Record<string, string>>;
  /** Named troop groups, which a row may name in place of its figures. By default, the starter troops. */
  readonly library?: readonly Stock[];
  /** One sheet of a workbook. By default, every sheet that holds a roster. */
  readonly sheet?: string;
  readonly decimal?: DecimalMark;
}

type Found = Omit<Army, "remarks">;

/** Throws an `InputError` if the input cannot be read at all. What is wrong within it comes back as remarks. */
export async function readArmy(source: string | Uint8Array, rules: RuleSet, options: ArmyOptions = {}): Promise<Army> {
  if (source.length > ROSTER_LIMITS.bytes) throw new InputError(`is past the limit of ${ROSTER_LIMITS.bytes / 1e6} MB`);
  const format = rosterFormat(rules);
  const remarks = new Remarks();
  const reading: TableReading = {
    rules,
    format,
    library: options.library ?? troopsFor(EMPTY_LIBRARY, rules.id),
    fills: fillsOf(options.fill ?? {}, format, remarks),
    headers: new HeaderReader(format, options.columns ?? {}),
    decimal: options.decimal,
    remarks,
    origins: new Map(),
  };
  const start = typeof source === "string" ? "" : String.fromCharCode(...source.subarray(0, 4));
  if (start === "\xD0\xCF\x11\xE0")
    throw new InputError("is an old xls workbook, or has a password: save it as plain xlsx or CSV");
  if (start === "%PDF") throw new InputError("is a PDF: copy the stat block or table out of it, and import that text");
  const found =
    typeof source !== "string" && start === "PK\x03\x04"
      ? await fromWorkbook(source, options.sheet, reading)
      : fromText(source, reading);
  for (const heading of reading.headers.unmatched()) {
    reading.remarks.add({ kind: "error", message: `has no column headed ${quoted(heading)} to map` });
  }
  return { ...found, remarks: reading.remarks.list() };
}

function fillsOf(given: Readonly<Record<string, string>>, format: RosterFormat, remarks: Remarks): Fills {
  const fills = new Map<Column, unknown>();
  for (const [name, text] of Object.entries(given)) {
    const meaning = columnCalled(name, format);
    try {
      if (text.trim() !== "")
        fills.set(
          meaning.column,
          readCell(text, meaning, { mark: "point", stated: true }, () => {}),
        );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      remarks.add({ kind: "error", message: `${meaning.column.title}: ${error.message}` });
    }
  }
  return fills;
}

async function fromWorkbook(bytes: Uint8Array, wanted: string | undefined, reading: TableReading): Promise<Found> {
  const { readWorkbook } = await import("./roster/workbook.ts");
  const all = await readWorkbook(bytes);
  const sheets = all.map(({ name }) => name);
  const chosen = wanted === undefined ? undefined : sameWord(wanted, sheets);
  if (wanted !== undefined && chosen === undefined)
    throw new InputError(`has no sheet called ${quoted(wanted)}: ${suggestion(wanted, sheets)}`);
  const filled = all.filter(({ rows }) => rows.length > 0);
  const open = filled.filter(({ name, hidden }) => (chosen === undefined ? !hidden : name === chosen));
  const rosters = open.filter(({ rows }) => isRoster(rows, reading));
  const read = rosters.length > 0 ? rosters : open.slice(0, 1);
  const skipped = chosen === undefined ? filled.filter((sheet) => !read.includes(sheet)) : [];
  for (const { name, hidden } of skipped) {
    reading.remarks.add(
      { kind: "note", message: `left out, as it ${hidden ? "is hidden" : "holds no roster"}` },
      { sheet: name },
    );
  }
  if (rosters.length === 0) {
    const lines = (read[0]?.rows ?? []).map((row) => filledCells(row).join("\t"));
    return { ...fromLoose(lines.join("\n"), () => read[0] ?? { rows: [] }, read[0]?.rows ?? [], reading), sheets };
  }
  if (rosters.length > 1)
    reading.remarks.add({
      kind: "note",
      message: `sheets ${listed(rosters.map(({ name }) => name))} are read together`,
    });
  const tables = rosters.map((sheet) => ({
    sheet,
    start: reading.headers.find(sheet.rows),
    label: rosters.length > 1 ? sheet.name : undefined,
  }));
  return { ...readTables(tables, reading), sheets };
}

/** A roster has a count, or names its troops beside their figures. A character sheet's table of weapons does neither. */
function isRoster(rows: readonly Row[], { headers }: TableReading): boolean {
  const start = headers.find(rows);
  const columns = start < 0 ? [] : headers.read(rows, start).headings.flatMap(({ meaning }) => meaning?.column ?? []);
  const named = columns.includes(UNIT) || columns.includes(TROOP);
  return named && columns.some((column) => column === COUNT || (column.of === "group" && column.required));
}

function fromText(source: string | Uint8Array, reading: TableReading): Found {
  const text = typeof source === "string" ? source : decoded(source);
  const { headers } = reading;
  const widest = (rows: readonly Row[]): number => Math.max(0, ...rows.map((row) => filledCells(row).length));
  const { separator, rows } = previewRows(
    text,
    (rows) => headers.score(rows[headers.find(rows)] ?? []) + widest(rows) / 1000,
  );
  const sheet = (): Sheet => readDelimited(text, separator);
  if (!isRoster(rows, reading)) return fromLoose(text, sheet, rows, reading);
  return { ...readTables([{ sheet: sheet(), start: headers.find(rows), label: undefined }], reading), sheets: [] };
}

function decoded(bytes: Uint8Array): string {
  try {
    return legacyHookDecode(bytes, detect(bytes) ?? "utf-8");
  } catch {
    throw new InputError("is not text in an encoding that Sandtable reads: save it as UTF-8");
  }
}

/** Text with no roster's headings: stat blocks, a bare list, or a table whose columns the GM must map. */
function fromLoose(text: string, sheet: () => Sheet, rows: readonly Row[], reading: TableReading): Found {
  const { headers, format, rules } = reading;
  if (text.trim() === "") throw new InputError("is empty");
  const firstCells = rows.map((row) => row[0] ?? "");
  const sideways = isRoster([firstCells], reading);
  const short = text.length <= ROSTER_LIMITS.statBlockLength;
  if (sideways && rows.filter((row) => filledCells(row).length > 2).length > rows.length / 2) {
    throw new InputError("has its headings down the side: transpose it, so that each troop group has a row");
  }
  const units = short ? readStatBlocks(text, reading) : [];
  if (units.length > 0) return { title: undefined, units, columns: [], sheets: [] };

  const widths = rows.map((row) => filledCells(row).length);
  const widest = Math.max(0, ...widths);
  const list = widest <= 3 && headers.find(rows) < 0 ? readBareList(text.split(/\r\n?|\n/)) : undefined;
  if (list) return { ...readTables([{ sheet: list, start: 0, label: undefined }], reading), columns: [], sheets: [] };
  const start = headers.find(rows) < 0 ? widths.findIndex((width) => width > widest * 0.7) : headers.find(rows);
  if (widest < 2 || widths.filter((width) => width > 1).length < 2 || text.includes("\0\0")) {
    const kinds = format.readStatBlocks
      ? `, a stat block of up to ${figure(ROSTER_LIMITS.statBlockLength)} characters,`
      : "";
    throw new InputError(`is not a ${rules.name} roster with headings${kinds} or a list of names and counts`);
  }
  const table = { sheet: sheet(), start, label: undefined };
  if (headers.read(rows, start).headings.some(({ meaning }) => meaning?.column === UNIT || meaning?.column === TROOP)) {
    return { ...readTables([table], reading), sheets: [] };
  }
  const { columns } = readTables([table], { ...reading, remarks: new Remarks() });
  const titles = listed(columns.slice(0, 30).map(({ heading }) => quoted(heading)));
  reading.remarks.add(
    { kind: "error", message: `no column is headed Unit or Troop type: say which columns ${titles} are` },
    { row: start + 1 },
  );
  return { title: undefined, units: [], columns, sheets: [] };
}
