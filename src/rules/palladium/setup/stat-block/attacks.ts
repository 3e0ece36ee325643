// A weapon from the words about it, and lists of them: "Bite 2D6 M.D., claws 3D6 M.D."
import { parseDistance } from "../../../../core/measures/measures.ts";
import { capitalized, quoted } from "../../../../core/util/prose.ts";
import { unlessRefused } from "../../../../core/setup/roster.ts";
import type { Written } from "../../../../core/setup/setup.ts";
import { parsePayload } from "../printed.ts";
import { NUMBER } from "./amounts.ts";
import { type Mention, mentionsIn, withModes } from "./damage.ts";
import { firstClause } from "./fields.ts";
import type { Findings } from "./findings.ts";

const MELEE = new RegExp(
  String.raw`(?:\b(?:bit|claw|talon|punch|kick|swipe|slash|stomp|tail|horn|tusk|gore|ram|butt|pounce|crush|tear|flip|tackle|` +
    String.raw`sting(?:er)?|tentacle|pincer|mandible|beak|fang|fist|slap|ax|mace|club|hammer|staff|saber|sabre|dagger|halberd|` +
    String.raw`bayonet|flail|whip|katana|body block|hand to hand)|sword|knife|knives|blade|battleax|headbutt)(?:e?s|e)?\b`,
  "i",
);
const RANGED =
  /\b(?:throw|thrown|throwing|gun|rifle|pistol|cannon|launcher|laser|missile|beam|blast|blaster|spit|breath|bolt|spike)/i;
const MOST_MODES = 6;

export function isMelee(name: string): boolean {
  return MELEE.test(name) && !RANGED.test(name);
}

export interface Described {
  readonly name: string;
  readonly mentions: readonly Mention[];
  readonly range?: string | undefined;
  readonly payload?: string | undefined;
}

const DISTANCE = new RegExp(
  String.raw`(?<![\w.,])(?<low>\d[\d,]{0,9} ?(?:-|to) ?)?(?:${NUMBER}|half an?|[a-z]{3,9}(?= )) ?(?:feet|foot|ft\b|'|yards?|miles?|km\b|met(?:er|re)s?|m\b(?!\.D))(?! (?:radius|area|blast|diameter))|\b(?:melee|touch|hand to hand|close combat)\b(?! (?:round|action|attack))`,
  "gi",
);

function distancesIn(text: string): string[] {
  const found = [
    ...text
      .slice(0, 400)
      .replaceAll(/(?<=[a-z'.] ?)\([^()]*\)|(?:per|each|a) melee/g, "")
      .matchAll(DISTANCE),
  ];
  const distances = found.map(([all]) => all.replace(/hand to hand|close combat/i, "Melee"));
  return distances.filter(
    (distance) => /\d ?(?:-|to) ?\d/.test(distance) || unlessRefused(() => parseDistance(distance)) !== undefined,
  );
}

function rangeOf({ name, range }: Described, findings: Findings): string | undefined {
  const [first, second] = distancesIn(range ?? "");
  if (first !== undefined && unlessRefused(() => parseDistance(first)) !== undefined) {
    if (second !== undefined) findings.guess(`${name} has more than one range: the first, ${first}, is taken`);
    return first;
  }
  if (isMelee(name)) findings.guess(`${name} has no range, and is taken for a melee attack`);
  else
    findings.missing(
      `the Range of ${name} is missing${range ? `: ${quoted(firstClause(range))} gives no single figure` : ""}`,
      "Range",
    );
  return isMelee(name) ? "Melee" : undefined;
}

function payloadOf(
  { name, payload, mentions }: Described,
  ranged: boolean,
  findings: Findings,
): number | string | undefined {
  if (payload === undefined) {
    if (ranged) findings.missing(`the Payload of ${name} is missing: it counts as unlimited`, "Payload");
    return undefined;
  }
  const text = payload.slice(0, 300).split("\n")[0] ?? "";
  const clause = firstClause(text);
  const bursts = new RegExp(String.raw`(?:${NUMBER}|\b[a-z]+) (?:(?:full|long|short) )?bursts\b`, "i")
    .exec(text)?.[0]
    .replace(/ \w+ /, " ");
  const attempts = [bursts, clause, clause.split(/, | (?:per|from|with|in|or) /)[0]];
  const uses = attempts
    .map((attempt) => (attempt ? unlessRefused(() => parsePayload(attempt)) : undefined))
    .find((it) => it !== undefined);
  if (uses === undefined) {
    findings.missing(
      `the Payload of ${name} is missing, as ${quoted(clause)} gives no single figure: it counts as unlimited`,
      "Payload",
    );
  } else if (
    !bursts &&
    /\brounds?\b/i.test(clause) &&
    mentions.some(({ subject, tail }) => /burst/i.test(subject + tail))
  ) {
    findings.guess(`${name} fires bursts, but its payload is in rounds: ${uses} uses may be too many`);
  } else if (!bursts && /\d/.test(text.replace(/^\D*[\d,]+/, "")))
    findings.guess(`the payload of ${name} is ${quoted(text)}: ${uses ?? "unlimited"} is taken`);
  return uses === null ? "unlimited" : uses;
}

export function weaponFrom(described: Described, findings: Findings): Written {
  const { name } = described;
  const mentions = described.mentions.slice(0, MOST_MODES);
  const words = mentions.map(({ subject, details }) => `${subject} ${details}`).join(" ");
  if (described.mentions.length > MOST_MODES)
    findings.guess(`${name} has more than ${MOST_MODES} figures of damage: the rest are left out`);
  if (/counts? as|\b(?:two|2) (?:melee )?(?:attacks|actions)/i.test(words))
    findings.guess(`${name} may cost more than one attack, but counts here as one`);
  if (mentions.some(({ tail }) => /^(?:\+|plus\b|x ?\d|times\b)/i.test(tail)))
    findings.guess(`${name} adds something to its damage, which is left out`);
  if (mentions.some(({ damage }) => !/[MS]\.D/.test(damage)))
    findings.guess(`${name} does not say M.D. or S.D.C.: it counts as S.D.C.`);
  const range = rangeOf(described, findings);
  const payload = payloadOf(described, range === undefined || parseDistance(range) > 0, findings);
  return { name, damage: withModes(mentions), ...(range && { range }), ...(payload && { payload }) };
}

const PAYLOAD =
  /(?:payload|ammo|shots):? ([^,;)]{1,60})|(\d[\d,]{0,9}[ -](?:shots?|rounds?|blasts?|bursts?|charges|uses)\b(?! burst)(?: \([^()]{0,30}\))?|unlimited)/i;
const ONLY_A_MODE =
  /^(?:$|(?:\d+[ -](?:shot|round) |single|double|dual|triple|short|long|full|pulse|burst)(?:[ -]?(?:shot|burst|blast|pulse))?$)/i;

/** Each figure of damage is a weapon, named by the words beside it. One with no name is another mode of the last. */
export function listedAttacks(
  text: string,
  scale: string,
  findings: Findings,
  shared: Pick<Described, "range" | "payload"> = {},
): Written[] {
  const found: { name: string; mentions: Mention[] }[] = [];
  for (const mention of mentionsIn(text, scale)) {
    const follows = /^(?:(?:from|for|by|with|on|per) (?:an? |the |its )?)?([a-z][a-z -]{1,30})/i
      .exec(mention.tail)?.[1]
      ?.trim();
    const namedAfter =
      mention.subject === "" &&
      follows !== undefined &&
      (isMelee(follows) || RANGED.test(follows)) &&
      !ONLY_A_MODE.test(follows);
    const last = found.at(-1);
    if (/^(?:plus|\+|add|an additional)\b/i.test(mention.subject) || /\barmou?r\b/i.test(mention.subject)) {
      if (last) findings.guess(`${quoted(`${mention.subject} ${mention.damage}`)} is left out`);
    } else if (last && !namedAfter && ONLY_A_MODE.test(mention.subject)) last.mentions.push(mention);
    else
      found.push({
        name: capitalized((namedAfter ? follows : mention.subject).slice(-60).trim() || "Attack"),
        mentions: [{ ...mention, subject: "" }],
      });
  }
  return found.map(({ name, mentions }) => {
    const details = mentions.map((mention) => mention.details).join(", ");
    const [, labelled, counted] = PAYLOAD.exec(details) ?? [];
    const { range, payload } = isMelee(name) && found.length > 1 ? {} : shared;
    const stated = distancesIn(details).length > 0 ? details : range;
    return weaponFrom({ name, mentions, range: stated, payload: labelled ?? counted ?? payload }, findings);
  });
}
