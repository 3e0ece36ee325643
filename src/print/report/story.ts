// The log, sorted into a chapter for each turn.
import type { LogLine } from "../../battle/views/view-types.ts";
import { type Cast, isMarch, paragraphsOf } from "./paragraphs.ts";

export interface Chapter {
  /** "Turn 3", or "Turns 4 to 9" when nothing happened in them. */
  readonly heading: string;
  readonly turn: number;
  readonly quiet: boolean;
  readonly paragraphs: readonly string[];
  /** What the GM did in the open. */
  readonly asides: readonly string[];
  /** Kept out of the paragraphs, so that a GM who reads those aloud gives nothing away. */
  readonly secrets: readonly string[];
  /** Every line, with its arithmetic. */
  readonly lines: readonly LogLine[];
}

const isSecret = ({ secret, veiled }: LogLine): boolean => secret === true || veiled === true;

export function chaptersOf(log: readonly LogLine[], turnName: string, cast: Cast): Chapter[] {
  const turns = new Map<number, LogLine[]>();
  for (const line of log) {
    const lines = turns.get(line.turn) ?? [];
    turns.set(line.turn, lines);
    if (line.weight !== "heading") lines.push(line);
  }
  const chapters: Chapter[] = [];
  for (const [turn, lines] of turns) {
    const deeds = lines.filter(({ weight }) => weight !== "minor");
    // Marches may be minor, but until the armies meet they are all the story that there is.
    const told = deeds.length > 0 ? deeds : lines.filter(isMarch);
    const open = told.filter((line) => !isSecret(line));
    const last = chapters.at(-1);
    if (told.length === 0 && last?.quiet) {
      chapters[chapters.length - 1] = {
        ...last,
        heading: `${turnName}s ${last.turn} to ${turn}`,
        lines: [...last.lines, ...lines],
      };
      continue;
    }
    const paragraphs = paragraphsOf(
      open.filter(({ override }) => !override),
      cast,
    );
    chapters.push({
      heading: `${turnName} ${turn}`,
      turn,
      quiet: told.length === 0,
      paragraphs: open.length > 0 ? paragraphs : ["Nothing of note happened."],
      asides: open.filter(({ override }) => override).map(({ text }) => text),
      secrets: paragraphsOf(told.filter(isSecret), cast),
      lines,
    });
  }
  return chapters;
}
