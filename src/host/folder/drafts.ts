// A draft is an ordinary scenario file that need not check yet.
import { createHash } from "node:crypto";
import { InputError } from "../../core/errors.ts";
import type { Written } from "../../core/setup/setup.ts";
import { valueAt } from "../../intake/scenario/cross-checks.ts";
import { scenarioYaml } from "../../intake/scenario/draft.ts";
import { parseScenario } from "../../intake/scenario/sizes.ts";
import { isBattle, textOf } from "../../node/disk/battle-file.ts";

export class NotAScenario extends InputError {}

export function versionOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("base64url");
}

export function draftFrom(bytes: Uint8Array, file?: string): Written {
  const draft = parseScenario(isBattle(bytes) ? "" : textOf(bytes), file).data;
  if (valueAt(draft, "rules") !== undefined || valueAt(draft, "sides") !== undefined) return draft as Written;
  throw new NotAScenario([{ file, message: "this is not a scenario, which has rules and sides" }]);
}

export function draftText(draft: Written, earlier?: Uint8Array): string {
  return scenarioYaml(draft, earlier && { text: textOf(earlier) });
}
