import type { ReactElement } from "react";
import { capitalized, figure } from "../../core/util/prose.ts";
import type { Remark } from "../../core/setup/roster.ts";
import { Notice } from "../ui/index.ts";

const SHOWN = 30;

const KINDS = [
  { kind: "error", title: "To mend first", tone: "error" },
  { kind: "missing", title: "Missing", tone: "warning" },
  { kind: "guess", title: "Guessed", tone: "warning" },
  { kind: "note", title: "Notes", tone: "info" },
] as const;

export function RemarkList({ remarks }: { remarks: readonly Remark[] }): ReactElement {
  if (remarks.length === 0) return <Notice tone="good">Everything was read, and nothing was guessed.</Notice>;
  return (
    <>
      {KINDS.map(({ kind, title, tone }) => {
        const messages = remarks.flatMap((remark) => (remark.kind === kind ? remark.message : []));
        return (
          messages.length > 0 && (
            <Notice key={kind} tone={tone}>
              <b>{title}</b>
              <ul className="import-remarks" aria-label={title}>
                {messages.slice(0, SHOWN).map((message, index) => (
                  <li key={index}>{capitalized(message)}</li>
                ))}
                {messages.length > SHOWN && <li>and {figure(messages.length - SHOWN)} more</li>}
              </ul>
            </Notice>
          )
        );
      })}
    </>
  );
}
