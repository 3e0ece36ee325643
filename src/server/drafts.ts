// A draft is an ordinary scenario file that need not check yet.
import { createHash, randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { Document, isMap, isNode, isScalar, isSeq, parseDocument, visit } from "yaml";
import { InputError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { type Written, withKey } from "../core/setup.ts";
import { valueAt } from "../intake/cross-checks.ts";
import { LARGEST_SCENARIO_FILE } from "../intake/scenario.ts";
import { parseYaml } from "../intake/yaml.ts";
import { isBattle, textOf } from "../node/battle-file.ts";

export class NotAScenario extends InputError {}

const UNFOLDED = { lineWidth: 0 };
const NO_ALIASES = { aliasDuplicateObjects: false };

export function versionOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("base64url");
}

/** The YAML library takes seconds over a large picture, so this stands in for its bytes. */
const STAND_IN = `;base64,${randomBytes(12).toString("hex")}`;
const PICTURE = /;base64,[\w+/=]*/;

const imageIn = (draft: unknown): unknown => valueAt(valueAt(draft, "map"), "image");

export function draftFrom(bytes: Uint8Array, file?: string): Written {
  const text = isBattle(bytes) ? "" : textOf(bytes);
  const light = text.replace(PICTURE, STAND_IN);
  if (text.length > LARGEST_SCENARIO_FILE || light.length > LIMITS.scenarioBytes) {
    const message = `is past the limit of ${LIMITS.scenarioBytes / 1e6} MB, with ${LIMITS.imageBytes / 1e6} MB for a picture`;
    throw new InputError([{ file, message }]);
  }
  const draft = parseYaml(light, file).data as Written;
  if (valueAt(draft, "rules") === undefined && valueAt(draft, "sides") === undefined) {
    throw new NotAScenario([{ file, message: "this is not a scenario, which has rules and sides" }]);
  }
  const [picture, image] = [PICTURE.exec(text)?.[0], imageIn(draft)];
  if (picture === undefined) return draft;
  // What looked like the picture may have been a note that quotes one.
  if (typeof image !== "string" || !image.includes(STAND_IN)) return parseYaml(text, file).data as Written;
  return withKey(draft, "map.image", image.replace(STAND_IN, picture));
}

/** A draft as YAML. Written over an earlier file, it keeps that file's comments and layout where it can. */
export function draftText(draft: Written, earlier?: Uint8Array): string {
  const image = imageIn(draft);
  const picture = typeof image === "string" ? PICTURE.exec(image)?.[0] : undefined;
  const light = picture ? withKey(draft, "map.image", (image as string).replace(PICTURE, STAND_IN)) : draft;
  const before = earlier && textOf(earlier);
  const text = (before && editedText(picture ? before.replace(picture, STAND_IN) : before, light)) || freshText(light);
  return picture ? text.replaceAll(STAND_IN, picture) : text;
}

function freshText(draft: Written): string {
  const document = new Document();
  document.contents = nodeFor(document, draft) as Document["contents"];
  return document.toString(UNFOLDED);
}

function editedText(text: string, draft: Written): string | undefined {
  const document: Document = parseDocument(text, { merge: true, logLevel: "silent" });
  let hasAliases = false;
  visit(document, { Alias: () => void (hasAliases = true) });
  // With aliases, a change in one place would show in others.
  if (hasAliases || document.errors.length > 0) return undefined;
  document.contents = edited(document, document.contents, document.toJS(), draft) as Document["contents"];
  return document.toString(UNFOLDED);
}

function edited(document: Document, node: unknown, before: unknown, after: unknown): unknown {
  if (isNode(node) && isDeepStrictEqual(before, after)) return node;
  if (isSeq(node) && node.items.length > 0 && Array.isArray(before) && Array.isArray(after)) {
    const items = node.items.map((item, index) => ({ item, was: before[index] as unknown }));
    // When items come or go, those that stay are known by their content and not by their place.
    const formerOf = (value: unknown): (typeof items)[number] | undefined => {
      const index = before.length === after.length ? 0 : items.findIndex(({ was }) => isDeepStrictEqual(was, value));
      return index < 0 ? undefined : items.splice(index, 1)[0];
    };
    node.items = after.map((value: unknown) => {
      const former = formerOf(value);
      return edited(document, former?.item, former?.was, value);
    });
    return node;
  }
  if (isMap(node) && node.items.length > 0 && isMapping(before) && isMapping(after)) {
    const pairs = new Map(node.items.map((pair) => [String(isScalar(pair.key) ? pair.key.value : pair.key), pair]));
    node.items = Object.entries(after).map(([key, value]) => {
      const pair = pairs.get(key) ?? document.createPair(key, null);
      pair.value = edited(document, pair.value, pairs.has(key) ? before[key] : undefined, value);
      return pair;
    });
    return node;
  }
  const comments = isNode(node) && { comment: node.comment, commentBefore: node.commentBefore };
  return Object.assign(nodeFor(document, after), comments);
}

const isMapping = (value: unknown): value is Written =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Points stay on one line, as people write them. */
function nodeFor(document: Document, value: unknown): object {
  const node = document.createNode(value, NO_ALIASES);
  visit(node, {
    Seq: (_, list) => void (list.flow = list.items.every((item) => isScalar(item) || isSeq(item))),
  });
  return node;
}
