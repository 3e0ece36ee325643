import { type Account, strengthTable } from "./account.ts";
import type { ReportTable } from "./aftermath.ts";

const WIDTH = 100;

export function asText(account: Account, explain: boolean): string {
  const story = account.chapters.flatMap(({ heading, paragraphs, asides, secrets, lines }) => [
    underlined(heading, "-"),
    ...paragraphs.map(filled),
    ...asides.map((aside) => filled(`[${aside}]`)),
    ...(secrets.length > 0 ? [filled(`[For the GM alone: ${secrets.join(" ")}]`)] : []),
    ...(explain && lines.length > 0
      ? [lines.map(({ text, working }) => `  ${text}${working ? `\n      ${working}` : ""}`).join("\n")]
      : []),
  ]);
  const parts = [
    `${underlined(account.title, "=")}\n${account.subtitle}`,
    filled(account.opening),
    ...story,
    underlined("Aftermath", "="),
    filled(account.verdict),
    ...[...account.aftermath, strengthTable(account)].map(tableText),
    filled(account.credit),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

const underlined = (heading: string, mark: string): string =>
  `${heading}\n${mark.repeat(Math.min(WIDTH, heading.length))}`;

function filled(paragraph: string): string {
  return paragraph.replaceAll(/\s+/g, " ").replaceAll(new RegExp(`(?=.{${WIDTH + 1}})(.{1,${WIDTH}}) `, "g"), "$1\n");
}

function tableText({ heading, columns, rows, total }: ReportTable): string {
  const all = [columns.map(({ title }) => title), ...rows, ...(total ? [total] : [])];
  const widths = columns.map((_, index) => Math.max(...all.map((row) => row[index]?.length ?? 0)));
  const padded = (cell: string, index: number): string =>
    cell[columns[index]?.figures ? "padStart" : "padEnd"](widths[index] ?? 0);
  return [underlined(heading, "-"), ...all.map((row) => row.map(padded).join("  ").trimEnd())].join("\n");
}
