// From the log's lines to paragraphs that can be read aloud.
import type { LogLine } from "../../battle/view-types.ts";
import { figure } from "../../core/prose.ts";
import type { State } from "../../core/state.ts";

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

interface Sentence {
  readonly line: LogLine;
  text: string;
  times: number;
}

/** Who is who: only names and head counts are used, to tell whom a sentence is about. */
type Cast = Pick<State, "units" | "characters">;

const SHORTEST_PARAGRAPH = 4;
const LONGEST_PARAGRAPH = 8;
const TIMES = ["Twice", "Three times", "Four times", "Five times", "Six times"];
const DISTANCE = /(?<= )\d[\d,]*(?:\.\d+)?(?= (?:m|km|ft|mi)\b)/g;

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
    const told = deeds.length > 0 ? deeds : lines.filter(({ text }) => text.search(DISTANCE) >= 0);
    const open = told.filter(({ secret }) => !secret);
    const last = chapters.at(-1);
    if (told.length === 0 && last?.quiet) {
      chapters[chapters.length - 1] = {
        ...last,
        heading: `${turnName}s ${last.turn} to ${turn}`,
        lines: [...last.lines, ...lines],
      };
      continue;
    }
    const paragraphs = paragraphsOf(condensed(open.filter(({ override }) => !override)), cast);
    chapters.push({
      heading: `${turnName} ${turn}`,
      turn,
      quiet: told.length === 0,
      paragraphs: open.length > 0 ? paragraphs : ["Nothing of note happened."],
      asides: open.filter(({ override }) => override).map(({ text }) => text),
      secrets: condensed(told.filter(({ secret }) => secret)).map(withTimes),
      lines,
    });
  }
  return chapters;
}

/** A unit that does the same thing over again gets one sentence for it, unless something weighty came between. */
function condensed(lines: readonly LogLine[]): Sentence[] {
  const sentences: Sentence[] = [];
  const latest = new Map<number | undefined, Sentence>();
  for (const line of lines) {
    const mayJoin = line.unit !== undefined && line.weight !== "major" && !line.override;
    const before = mayJoin ? latest.get(line.unit) : undefined;
    const further = before && !line.fire && before.times === 1 ? marchedOn(before.text, line.text) : undefined;
    if (before && further !== undefined) before.text = further;
    else if (before?.text === line.text) before.times++;
    else {
      const sentence = { line, text: line.text, times: 1 };
      sentences.push(sentence);
      if (mayJoin) latest.set(line.unit, sentence);
      else latest.clear();
    }
  }
  return sentences;
}

/** Two sentences that differ at most in the one distance that they give, as one with the two added up. */
function marchedOn(first: string, second: string): string | undefined {
  const distances = [first, second].flatMap((text) => text.match(DISTANCE) ?? []);
  if (distances.length !== 2 || first.replace(DISTANCE, "") !== second.replace(DISTANCE, "")) return undefined;
  const total = distances.reduce((sum, text) => sum + Number(text.replaceAll(",", "")), 0);
  return first.replace(DISTANCE, figure(total, total < 10 ? 2 : total < 100 ? 1 : 0));
}

function withTimes({ text, times }: Sentence): string {
  return times === 1 ? text : `${TIMES[times - 2] ?? `${figure(times)} times`}, ${text}`;
}

function paragraphsOf(sentences: readonly Sentence[], cast: Cast): string[] {
  const paragraphs: string[][] = [];
  for (const [index, sentence] of sentences.entries()) {
    const [before, open] = [sentences[index - 1], paragraphs.at(-1) ?? []];
    const isRest = before?.line.weight === "major" && sentence.line.weight !== "major";
    const goesOn = before?.line.unit === sentence.line.unit;
    const mayEnd = open.length >= (isRest ? SHORTEST_PARAGRAPH : LONGEST_PARAGRAPH) && sentences.length - index > 2;
    if (!before || (mayEnd && !goesOn)) paragraphs.push([withTimes(sentence)]);
    else {
      const deed =
        goesOn && deedOf(before, cast) !== undefined && !open.at(-1)?.startsWith("They ") && deedOf(sentence, cast);
      open.push(
        deed
          ? withTimes({ ...sentence, text: `${sentence.times > 1 ? "they" : "They"} ${deed}` })
          : withTimes(sentence),
      );
    }
  }
  return paragraphs.map((paragraph) => paragraph.join(" "));
}

/** The rest of a sentence that opens with the name of a unit of several members, which "they" can stand for. */
function deedOf({ line, text }: Sentence, { units, characters }: Cast): string | undefined {
  const profile = units[line.unit ?? -1]?.profile;
  if (!profile || profile.headcount === 1 || !text.startsWith(`${profile.name} `)) return undefined;
  const deed = text.slice(profile.name.length + 1);
  const isPerson = characters.some(({ name }) => text.startsWith(name));
  return isPerson || !/^(?!was\b)\p{Ll}/u.test(deed) ? undefined : deed;
}
