// A scenario that may be unfinished, as an import with one side is, to and from text.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type Document, isCollection, isMap, parseDocument, visit } from "yaml";
import { z } from "zod";
import { InputError } from "../core/errors.ts";
import type { ScenarioSetup } from "../core/setup.ts";
import { valueAt } from "./cross-checks.ts";
import { type Path, schemaProblems } from "./problems.ts";
import { pastALimit, withoutPicture, withPicture } from "./sizes.ts";
import { writeYaml } from "./write-yaml.ts";
import { parseYaml } from "./yaml.ts";

export interface Draft {
  readonly setup: ScenarioSetup;
  readonly text: string;
}

const name = z.union([z.string(), z.number()]).transform(String);
const unit = z.looseObject({ name, troops: z.array(z.looseObject({})).default([]) });
const outline = z.looseObject({
  rules: z.string(),
  sides: z.array(z.looseObject({ name, units: z.array(unit).default([]) })).default([]),
});

/** Checks only that there are rules, and that sides and units have names. */
export function readDraft(bytes: Uint8Array, file: string): Draft {
  const text = legacyHookDecode(bytes, "utf-8");
  const { words, picture } = withoutPicture(text);
  const message = pastALimit(words, picture);
  if (message !== undefined) throw new InputError([{ file, message }]);
  const parsed = parseYaml(words, file);
  const problems = schemaProblems(outline, parsed.data);
  if (problems.length > 0) {
    throw new InputError(problems.map((problem) => ({ ...problem, file, line: parsed.lineOf(problem.path ?? []) })));
  }
  const setup = withPicture({ ...(parsed.data as object), ...outline.parse(parsed.data) }, picture) as ScenarioSetup;
  return { text, setup };
}

const STYLE = { lineWidth: 0, aliasDuplicateObjects: false } as const;

/** YAML. Made from a draft, it keeps that file's comments and layout wherever nothing has changed. */
export function scenarioYaml(setup: ScenarioSetup, from?: Draft): string {
  const document = from && parseDocument(from.text, { merge: true });
  if (!from || !document || hasAliases(document)) return writeYaml(setup);
  rewrite(document, [], from.setup, setup);
  return document.toString(STYLE);
}

/** A change to what an alias points at would change every unit that shares it. */
function hasAliases(document: Document): boolean {
  let found = false;
  visit(document, { Alias: () => void (found = true) });
  return found;
}

function rewrite(document: Document, path: Path, before: unknown, after: unknown): void {
  if (before === after) return;
  const node = document.getIn(path, true);
  if (!isCollection(node) || typeof after !== "object" || after === null || isMap(node) === Array.isArray(after)) {
    document.setIn(path, document.createNode(after, STYLE));
    return;
  }
  if (node.items.length === 0) node.flow = false;
  const step = (key: string): string | number => (Array.isArray(after) ? Number(key) : key);
  for (const key of Object.keys(before ?? {}).reverse()) if (!(key in after)) node.delete(step(key));
  for (const [key, value] of Object.entries(after))
    rewrite(document, [...path, step(key)], valueAt(before, key), value);
}
