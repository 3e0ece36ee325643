// Gathers a stat block's weapons: those with a heading and labelled figures, and those that are only listed.
import { quoted } from "../../../core/prose.ts";
import type { Written } from "../../../core/setup.ts";
import { isMelee, listedAttacks, weaponFrom } from "./attacks.ts";
import { mentionsIn } from "./damage.ts";
import { type Field, firstClause, type Kind } from "./fields.ts";
import type { Findings } from "./findings.ts";

/** A run of labelled figures, with the field that it follows. */
interface System {
  readonly title: string | undefined;
  readonly under: Field;
  readonly fields: Field[];
}

const FIGURES: readonly Kind[] = ["damage", "range", "payload", "aside"];
const LISTS: readonly Kind[] = ["weapons", "item", "combat", "attacks", "opening"];
const MOST_WEAPONS = 50;

/** The heading that a field's text runs on into, if it does. */
function trailingTitle({ kind, text }: Field): string | undefined {
  const parts = text.slice(-400).split(/\n|(?<=[a-z)]{2}|\d|\.[DC])\. |[;)],? (?=[A-Z])/);
  const last = (parts.at(-1) ?? "").replace(/[\s(:,;-]+$/, "");
  const ownsIt = parts.length === 1 && kind !== "weapons" && kind !== "opening";
  const isTitle = /^[A-Z"]/.test(last) && last.length <= 70 && !/[a-z]\.$|: |\dD\d/i.test(last);
  return isTitle && !ownsIt ? last : undefined;
}

function systemsIn(fields: readonly Field[]): System[] {
  const systems: System[] = [];
  let open: System | undefined;
  for (const [index, field] of fields.entries()) {
    const previous = fields[index - 1] ?? field;
    if (field.kind === "item") {
      open = { title: firstClause(field.text).split(/:| - | \((?=\D)/)[0], under: field, fields: [] };
      systems.push(open);
    } else if (FIGURES.includes(field.kind)) {
      const title = previous.kind === "item" ? undefined : trailingTitle(previous);
      const repeats = field.kind !== "aside" && open?.fields.some(({ kind }) => kind === field.kind);
      if (!open || repeats || title !== undefined) systems.push((open = { title, under: previous, fields: [] }));
      open.fields.push(field);
    } else if (field.kind !== "bonuses" && !/length|speed/i.test(field.label)) open = undefined;
  }
  return systems;
}

const figureOf = ({ fields }: System, wanted: Kind): Field | undefined => fields.find(({ kind }) => kind === wanted);
const scaleOf = ({ label }: Field): string => (/^m/i.test(label) ? "M.D." : /^s/i.test(label) ? "S.D.C." : "");

function readSystem(system: System, damage: Field, findings: Findings): Written[] {
  const mentions = mentionsIn(damage.text, scaleOf(damage));
  const range = figureOf(system, "range")?.text;
  const blows = mentions.length > 0 && range === undefined && mentions.every(({ subject }) => isMelee(subject));
  if (system.title === undefined || blows || /hand to hand/i.test(system.title)) {
    if (mentions.length === 0)
      findings.missing(`Damage is missing: ${quoted(firstClause(damage.text))} gives no figure`);
    return listedAttacks(damage.text, scaleOf(damage), findings, range);
  }
  const [, plain = system.title, number] = /^(.+?) ?\((\d+)[^()]*\)$/.exec(system.title) ?? [];
  const name = plain.slice(0, 100).trim() || "Weapon";
  if (mentions.length === 0) {
    findings.missing(
      `the Damage of ${name} is missing, as ${quoted(firstClause(damage.text))} gives no figure: the weapon is left out`,
    );
    return [];
  }
  if (/\b(?:varies|typically|usually|depend)/i.test(damage.text))
    findings.guess(`the damage of ${name} varies: what the text gives, ${mentions[0]?.damage}, is taken`);
  if (Number(number) > 1)
    findings.guess(`it has ${number} of ${name}, but they count as one weapon with the figures given`);
  return [weaponFrom({ name, mentions, range, payload: figureOf(system, "payload")?.text }, findings)];
}

export function readWeapons(fields: readonly Field[], findings: Findings): Written[] {
  const systems = systemsIn(fields);
  const labelled = new Map(
    systems.flatMap((system) => (figureOf(system, "damage") ? [[figureOf(system, "damage"), system]] : [])),
  );
  const headings = new Set([...labelled.values()].map(({ under }) => under));
  // In "Rifle: 3D6 M.D., Range: 1600 ft", the labels that cut the list short are part of it.
  const loose = new Set(systems.flatMap((system) => (figureOf(system, "damage") ? [] : system.fields)));
  const weapons: Written[] = [];
  for (const [index, field] of fields.entries()) {
    if (weapons.length > MOST_WEAPONS) break;
    const system = labelled.get(field);
    if (system) weapons.push(...readSystem(system, field, findings));
    else if (field.kind === "skills" || field.kind === "powers") noteUnread(field, findings);
    else if (LISTS.includes(field.kind) && !(field.kind === "item" && headings.has(field))) {
      let { text } = field;
      for (let next = fields[index + 1], at = index + 2; next && loose.has(next); next = fields[at++])
        text += ` ${next.label} ${next.text}`;
      const listed = listedAttacks(
        field.kind === "weapons" || field.kind === "item" ? text : withScaleOnly(text),
        "",
        findings,
      );
      const isSystem = field.kind === "item" && fields.slice(0, index).some(({ kind }) => kind === "weapons");
      if (listed.length === 0 && isSystem)
        findings.missing(`the Damage of ${quoted(firstClause(text))} is missing: it is left out`);
      weapons.push(...listed);
    } else if (/\n|\. [A-Z]/.test(field.text) && !loose.has(field) && field.kind !== "aside")
      weapons.push(...listedAttacks(linesOfArms(field.text), "", findings));
  }
  if (weapons.length > MOST_WEAPONS) findings.guess(`only the first ${MOST_WEAPONS} weapons are read`);
  if (weapons.length === 0) findings.missing("Weapons are missing: no damage is given, so it cannot attack");
  return weapons.slice(0, MOST_WEAPONS);
}

const SCALED = /\dD\d+(?:x\d+)?(?:\+\d+)? ?(?:M\.?D\b(?!\.?C)|S\.?D\.?C|damage)/i;

/** Outside a list of weapons, dice are damage only if they say so. */
const withScaleOnly = (text: string): string =>
  text
    .split("\n")
    .filter((line) => SCALED.test(line))
    .join("\n");

/** A weapon may have a line to itself under no heading at all: `Laser rifle: 3D6 M.D., 1600 ft`. */
const linesOfArms = (text: string): string =>
  text
    .split("\n")
    .slice(1)
    .filter((line) => /^[A-Z][^.,;]{2,40}?[ (]\dD/.test(line) && SCALED.test(line))
    .join("\n");

function noteUnread({ kind, label, text }: Field, findings: Findings): void {
  const unread = kind === "powers" ? !/^(?:none|n\/a|$)/i.test(text) : /(?:does|inflicts?|doing) \d+D\d/i.test(text);
  if (unread)
    findings.note(
      `${label} ${kind === "powers" ? "is not read" : "has damage that is not read"}: add any that it fights with`,
    );
}
