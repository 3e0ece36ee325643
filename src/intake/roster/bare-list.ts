import { parseNumber } from "../../core/numbers.ts";
import { COUNT, SIDE, TROOP } from "./columns.ts";
import { checkExtent, type Sheet, textOf } from "./sheet.ts";

const NUMBER = String.raw`\d{1,3}(?:[,.]\d{3})+|\d+`;
const BETWEEN = String.raw`(?: ?[x×] | ?× ?| ?[,;:|–—-] ?| )`;
const COUNT_FIRST = new RegExp(String.raw`^(?<count>${NUMBER}|[a-z-]+(?= ))${BETWEEN}(?<name>\D.*)$`, "i");
const COUNT_LAST = new RegExp(
  String.raw`^(?<name>.*?[^\s,;:|])(?: [x×] ?| ?[,;:|×–—-] ?| \(| )(?<count>${NUMBER}|[a-z-]+)\)?$`,
  "i",
);

function nameAndCount(line: string): [name: string, count: string] | undefined {
  const readings = line.length > 300 ? [] : [COUNT_FIRST, COUNT_LAST].map((form) => form.exec(line)?.groups);
  const { name, count } = readings.find((it) => it && parseNumber(it.count ?? "") !== undefined) ?? {};
  return name === undefined || count === undefined ? undefined : [name, count];
}

/**
 * Lines such as `30 Riflemen` or `Riflemen x 30`, as a sheet. Any other line names the side below it.
 * The headings take the place of row 0, so that each row keeps its line's number.
 */
export function readBareList(lines: readonly string[]): Sheet | undefined {
  checkExtent(lines.length - 1, 0);
  const rows = lines.map((typed) => {
    const line = textOf(typed)
      .replace(/^(?:[-*•]|\d{1,3}[.)]) /, "")
      .replaceAll('"', "");
    const entry = line.endsWith(":") ? undefined : nameAndCount(line);
    return entry ? ["", ...entry] : [line.replace(/:$/, ""), "", ""];
  });
  const [entries, captions] = [1, 0].map((index) => rows.filter((row) => row[index] !== "").length);
  if (!entries || entries < (captions ?? 0)) return undefined;
  return { rows: [[SIDE.title, TROOP.title, COUNT.title], ...rows], firstRow: 0 };
}
