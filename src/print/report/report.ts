import type { Battle } from "../../battle/battle.ts";
import type { Viewer } from "../../battle/views/view-types.ts";
import { accountOf } from "./account.ts";
import { asHtml } from "./html.ts";
import { asMarkdown } from "./markdown.ts";
import { asText } from "./text.ts";

export const REPORT_FORMATS = ["text", "markdown", "html"] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

export interface ReportOptions {
  /** Plain text by default. */
  readonly format?: ReportFormat;
  /** Whose report it is. The GM's by default; `screen` is what all the players may know. */
  readonly viewer?: Viewer;
  /** Follows each turn with its every step, and the arithmetic. */
  readonly explain?: boolean;
}

/** A battle's story and aftermath. */
export function report(
  battle: Battle,
  { format = "text", viewer = "gm", explain = false }: ReportOptions = {},
): string {
  const account = accountOf(battle, viewer);
  if (format === "html") return asHtml(account, explain, battle, viewer);
  return format === "markdown" ? asMarkdown(account, explain) : asText(account, explain);
}
