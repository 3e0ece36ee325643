import type { LogLine } from "../../../battle/views/view-types.ts";

export interface FoldedLine extends LogLine {
  /** How many lines it stands for. */
  readonly times: number;
}

/** What a unit does over again in a turn becomes one line, where the latest was. Their amounts are added up. */
export function folded(lines: readonly LogLine[]): FoldedLine[] {
  const byKey = new Map<string, FoldedLine>();
  for (const line of lines) {
    const { id, turn, unit, target, text, gist = text, weight, override, secret, amount, working } = line;
    const mayFold = unit !== undefined && weight !== "major" && !override;
    const key = mayFold ? JSON.stringify([turn, unit, target, gist, secret, amount?.measure]) : id;
    const before = byKey.get(key);
    byKey.delete(key);
    byKey.set(
      key,
      before
        ? {
            ...line,
            text: gist,
            times: before.times + 1,
            ...(amount && { amount: { ...amount, value: amount.value + (before.amount?.value ?? 0) } }),
            ...(working !== undefined && { working: [before.working ?? [], working].flat().join("\n") }),
          }
        : { ...line, times: 1 },
    );
  }
  return [...byKey.values()];
}
