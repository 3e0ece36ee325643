import { extname } from "node:path";
import type { Battle } from "../../battle/battle.ts";
import { InputError } from "../../core/errors.ts";
import { describeOutcome, namesIn } from "../../core/events.ts";
import { listedUnits } from "../../core/state.ts";
import { sameWord } from "../../core/util/suggest.ts";
import { valueAt } from "../../intake/scenario/cross-checks.ts";
import { battleFrom, isBattle } from "../../node/disk/battle-file.ts";
import { LARGEST_BATTLE_FILE } from "../../node/disk/battle-file-store.ts";
import { type Shelf, stampOf } from "../../node/disk/disk-files.ts";
import { RULE_SETS } from "../../rules/registry.ts";
import { draftFrom, NotAScenario } from "./drafts.ts";
import type { FileSummary } from "../protocol.ts";

const EXTENSIONS = [".battle", ".jsonl", ".yaml", ".yml", ".json"];

type Gist = Omit<FileSummary, "name" | "modified">;

/** Lists a shelf's scenarios and battles, reading only the files that have changed. */
export class Summaries {
  readonly #shelf: Shelf;
  readonly #known = new Map<string, { readonly stamp: string; readonly gist: Gist | undefined }>();

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  all(): FileSummary[] {
    return this.#shelf.names().flatMap((name) => this.#find(name) ?? []);
  }

  of(name: string): FileSummary {
    const file = this.#shelf.pathOf(name);
    const summary = this.#find(name);
    if (!summary) throw new InputError([{ file, message: "is neither a scenario nor a battle" }]);
    return summary;
  }

  #find(name: string): FileSummary | undefined {
    const stats = this.#shelf.find(name);
    if (!stats || !EXTENSIONS.includes(extname(name).toLowerCase())) return undefined;
    const stamp = stampOf(stats);
    if (this.#known.get(name)?.stamp !== stamp) this.#known.set(name, { stamp, gist: this.#read(name) });
    const gist = this.#known.get(name)?.gist;
    return gist && { name, ...gist, modified: Math.round(stats.mtimeMs) };
  }

  #read(name: string): Gist | undefined {
    let kind: Gist["kind"] = name.endsWith(".battle") ? "battle" : "scenario";
    try {
      const bytes = this.#shelf.read(name, LARGEST_BATTLE_FILE);
      if (isBattle(bytes)) kind = "battle";
      return kind === "battle" ? battleGist(battleFrom(bytes, {})) : scenarioGist(draftFrom(bytes));
    } catch (error) {
      if (error instanceof NotAScenario) return undefined;
      // One bad file, however it came about, must not hide the rest.
      const fault = error instanceof InputError ? error.message : "This file is damaged";
      return { kind, title: name, rules: null, sides: [], progress: null, finished: false, fault };
    }
  }
}

function battleGist({ rules, state }: Battle): Gist {
  const { setting, turn, outcome } = state;
  const units = listedUnits(state);
  return {
    kind: "battle",
    title: setting.title,
    rules: rules.id,
    sides: setting.sides.map(({ name }, id) => ({ name, units: units.filter(({ side }) => side === id).length })),
    progress: outcome ? describeOutcome(outcome, turn, namesIn(state), rules.turnName) : `${rules.turnName} ${turn}`,
    finished: outcome !== null,
    fault: null,
  };
}

/** A draft may hold anything, so nothing in it is taken on trust. */
export function scenarioGist(draft: unknown): Gist {
  const listAt = (data: unknown, key: string): unknown[] => [valueAt(data, key)].filter(Array.isArray).flat();
  const textAt = (data: unknown, key: string): string => {
    const value = valueAt(data, key);
    return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
  };
  const ids = RULE_SETS.map(({ id }) => id);
  return {
    kind: "scenario",
    title: textAt(draft, "title") || "Untitled battle",
    rules: sameWord(textAt(draft, "rules"), ids) ?? null,
    sides: listAt(draft, "sides").map((side) => ({ name: textAt(side, "name"), units: listAt(side, "units").length })),
    progress: null,
    finished: false,
    fault: null,
  };
}
