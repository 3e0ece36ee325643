import type { Remark } from "../../../../core/setup/roster.ts";

/** What the GM must be told of one stat block. */
export class Findings {
  readonly remarks: Remark[] = [];

  guess(message: string): void {
    this.remarks.push({ kind: "guess", message });
  }

  note(message: string): void {
    this.remarks.push({ kind: "note", message });
  }

  /** `wants` is the roster column that would supply it. */
  missing(message: string, wants?: string): void {
    this.remarks.push({ kind: "missing", message, ...(wants !== undefined && { wants }) });
  }
}
