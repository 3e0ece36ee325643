// Stat blocks as Palladium's books, wikis and character sheets lay them out. What a text does not say is never made up.
import { parseNumber } from "../../../../core/util/numbers.ts";
import { quoted } from "../../../../core/util/prose.ts";
import type { StatBlock } from "../../../../core/setup/roster.ts";
import type { Written } from "../../../../core/setup/setup.ts";
import { readAmount } from "./amounts.ts";
import { readAttacks, readHeight, readInitiative, readLevel, readMovement, textsOf } from "./body.ts";
import { type Field, fieldsOf, firstClause, type Kind } from "./fields.ts";
import { Findings } from "./findings.ts";
import { readPools } from "./pools.ts";
import { readSkills } from "./skills.ts";
import { mended, tidied } from "./tidy.ts";
import { readWeapons } from "./weapons.ts";

const POOLS: readonly Kind[] = ["hp", "sdc", "mdc", "mdcByLocation", "sdcByLocation"];
const TELLING: readonly Kind[] = [...POOLS, "speed", "attacks", "attribute", "pe", "damage", "range"];

export function readStatBlocks(pasted: string, given: Written = {}): StatBlock[] {
  const { text, changes } = mended(tidied(pasted));
  const fields = fieldsOf(text);
  const figures = fields.filter((field) => TELLING.includes(field.kind) && /\d/.test(field.text));
  const signs = new Set(figures.map(({ kind }) => kind)).size + Number(/main body/i.test(text));
  if (signs < 2) return [];
  return blocksIn(fields).map((block) => {
    const findings = new Findings();
    const words = block.map((field) => field.text).join(" ");
    for (const [garbled, sound] of changes)
      if (words.includes(sound)) findings.guess(`${quoted(garbled)} is read as ${sound}`);
    const name = nameOf(block, findings);
    return { name, troop: troopOf(block, given, findings), remarks: findings.remarks };
  });
}

/** Another block begins where the first one's opening label comes round again, if both have a pool and a speed. */
function blocksIn(fields: readonly Field[]): Field[][] {
  const opener = fields[1]?.label.toLowerCase();
  const pieces: Field[][] = [[]];
  for (const [index, field] of fields.entries()) {
    if (index > 1 && field.label.toLowerCase() === opener) pieces.push([]);
    pieces.at(-1)?.push(field);
  }
  const isWhole = (piece: readonly Field[]): boolean =>
    piece.some(({ kind }) => POOLS.includes(kind)) && piece.some(({ kind }) => kind === "speed");
  const blocks: Field[][] = [];
  for (const piece of pieces) {
    const block = blocks.at(-1);
    const last = block?.at(-1);
    if (!block || !last) blocks.push(piece);
    else if (!isWhole(piece) || !isWhole(block)) block.push(...piece);
    else {
      // The next one's name has run on from this one's last field.
      const cut =
        piece[0]?.kind === "name"
          ? -1
          : Math.max(last.text.lastIndexOf("\n"), last.text.includes("\n") ? -1 : last.text.lastIndexOf(". "));
      if (cut >= 0) block[block.length - 1] = { ...last, text: last.text.slice(0, cut) };
      blocks.push([{ kind: "opening", label: "", text: cut < 0 ? "" : last.text.slice(cut + 1).trim() }, ...piece]);
    }
  }
  return blocks;
}

function nameOf(fields: readonly Field[], findings: Findings): string {
  const [written = ""] = textsOf(fields, "name", "opening", "calling").filter((text) => /\p{L}/u.test(text));
  const line = firstClause(written);
  const name = line
    .replace(/(?<=\S)(?: \(|, | - |:| (?:NPC|Non-Player|Optional Player|Quick Stats|[RO]\.C\.C\.)).*/i, "")
    .slice(0, 60)
    .replace(/[\s,.(-]+$/, "");
  if (name === "") findings.missing("its name is missing", "Unit");
  else if (name !== line) findings.guess(`its name is taken from ${quoted(line)}`);
  return name || "Unnamed";
}

function troopOf(fields: readonly Field[], given: Written, findings: Findings): Written {
  const level = readLevel(fields) ?? parseNumber(String(given.level));
  const attribute = (kind: Kind): number | undefined =>
    readAmount("", textsOf(fields, kind)[0] ?? "", {}, new Findings());
  const troop = {
    ...(level !== undefined && { level }),
    ...readHeight(fields, findings),
    ...readMovement(fields, findings),
    ...readAttacks(fields, findings),
    ...readInitiative(fields, findings),
    ...readPools(fields, { level, pe: attribute("pe"), me: attribute("me") }, findings),
  };
  const skills = readSkills(fields);
  const weapons = readWeapons(fields, findings);
  for (const { name, damage } of level === undefined ? weapons : []) {
    if (String(damage).includes("per level"))
      findings.missing(`Level is missing, and ${String(name)} does its damage per level`, "Level");
  }
  return { ...troop, ...(Object.keys(skills).length > 0 && { skills }), ...(weapons.length > 0 && { weapons }) };
}
