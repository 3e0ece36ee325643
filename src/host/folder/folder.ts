// The GM's folder: its scenarios and battles, the bin, and the keys. No file is ever overwritten by another, or deleted.
import { mkdirSync, realpathSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Battle } from "../../battle/battle.ts";
import type { BattleCommand } from "../../battle/commands/commands.ts";
import { viewOf } from "../../battle/views/view.ts";
import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Written } from "../../core/setup/setup.ts";
import { LARGEST_SCENARIO_FILE, readScenario, type Scenario } from "../../intake/scenario/scenario.ts";
import { battleFrom, isBattle } from "../../node/disk/battle-file.ts";
import { LARGEST_BATTLE_FILE } from "../../node/disk/battle-file-store.ts";
import { withFile } from "../../node/disk/files.ts";
import { lock } from "../../node/disk/lock.ts";
import { Shelf, statsOf, stemFor } from "../../node/disk/disk-files.ts";
import { draftFrom, draftText, versionOf } from "./drafts.ts";
import { Keys } from "../access/keys.ts";
import type { Creation, FileSummary, FolderView, Versioned } from "../protocol.ts";
import { Refused } from "../refusals.ts";
import { OpenBattles } from "../open-battles.ts";
import { Summaries, scenarioGist } from "./summaries.ts";

const EXAMPLES = new Shelf(realpathSync(fileURLToPath(new URL("../../../examples", import.meta.url))));

export class Folder {
  readonly shelf: Shelf;
  readonly keys: Keys;
  readonly rooms: OpenBattles;
  readonly #bin: Shelf;
  readonly #lists: Readonly<Record<"files" | "bin" | "examples", Summaries>>;

  constructor(path: string) {
    const real = withFile(path, () => {
      if (!statsOf(path)) mkdirSync(path, { recursive: true });
      return realpathSync(path);
    });
    if (!statsOf(real)?.isDirectory()) throw new InputError([{ file: path, message: "is a file: give a folder" }]);
    this.shelf = new Shelf(real);
    this.keys = new Keys(real);
    this.rooms = new OpenBattles(this.shelf, this.keys);
    this.#bin = new Shelf(join(real, "bin"));
    this.#lists = {
      files: new Summaries(this.shelf),
      bin: new Summaries(this.#bin),
      examples: new Summaries(EXAMPLES),
    };
  }

  view(): FolderView {
    const latestFirst = (list: Summaries): FileSummary[] => list.all().sort((a, b) => b.modified - a.modified);
    const { files, bin, examples } = this.#lists;
    return { path: this.shelf.path, files: latestFirst(files), bin: latestFirst(bin), examples: examples.all() };
  }

  /** A saved scenario, checked. */
  scenario(name: string): Scenario {
    return readScenario(this.shelf.read(name, LARGEST_SCENARIO_FILE), name);
  }

  /** A saved battle, to read. Commands go through its room. */
  battle(name: string): Battle {
    return this.rooms.open(name).battle;
  }

  bytesOf(name: string): Uint8Array {
    return this.shelf.read(this.#lists.files.of(name).name, LARGEST_BATTLE_FILE);
  }

  draft(name: string): Versioned<Written> {
    const bytes = this.shelf.read(name, LARGEST_SCENARIO_FILE);
    return { data: draftFrom(bytes, name), version: versionOf(bytes) };
  }

  /** Gives the new version. */
  saveDraft(name: string, { data, version }: Versioned<Written>): string {
    const earlier = this.shelf.read(name, LARGEST_SCENARIO_FILE);
    if (versionOf(earlier) !== version) throw new Refused(409, "This scenario was changed in another tab or program");
    const text = extname(name) === ".json" ? `${JSON.stringify(data, null, 2)}\n` : draftText(data, earlier);
    // What could not be opened again must not replace what can.
    draftFrom(Buffer.from(text));
    this.shelf.replace(name, text);
    return versionOf(text);
  }

  create(creation: Creation): FileSummary {
    if ("scenario" in creation) return this.upload(Buffer.from(draftText(creation.scenario)));
    if ("copy" in creation) return this.#copy(creation.copy);
    if ("restore" in creation)
      return this.#arrived(this.#bin.move(this.#lists.bin.of(creation.restore).name, this.shelf));
    if (!("example" in creation)) return this.#addBattle(Battle.start(this.scenario(creation.start), creation));
    const bytes = EXAMPLES.read(this.#lists.examples.of(creation.example).name, LARGEST_SCENARIO_FILE);
    return creation.start ? this.#addBattle(Battle.start(readScenario(bytes), creation)) : this.upload(bytes);
  }

  /** Adds a scenario or a battle, byte for byte. `file` is its name for messages. */
  upload(bytes: Uint8Array, file?: string): FileSummary {
    if (isBattle(bytes)) return this.#addBattle(shown(battleFrom(bytes, { file, recover: true }), file), bytes);
    return this.#arrived(this.shelf.add(stemFor(scenarioGist(draftFrom(bytes, file)).title), ".yaml", bytes));
  }

  rename(name: string, title: string): FileSummary {
    const before = this.#lists.files.of(name);
    if (before.title !== title && before.kind === "battle") this.rooms.open(name).do("gm", retitle(title));
    else if (before.title !== title) {
      const { data, version } = this.draft(name);
      this.saveDraft(name, { data: { ...data, title }, version });
    }
    const party = this.keys.partyOf(name);
    const renamed = this.#move(name, this.shelf, stemFor(title));
    if (!party) return this.#arrived(renamed);
    this.keys.setParty(name, { ...party, battle: renamed });
    return this.#lists.files.of(renamed);
  }

  /** Its links stop working, and do not come back with it. */
  moveToBin(name: string): FileSummary {
    const binned = this.#move(this.#lists.files.of(name).name, this.#bin);
    this.keys.setParty(name, undefined);
    return this.#lists.bin.of(binned);
  }

  #move(name: string, to: Shelf, stem?: string): string {
    this.rooms.close(name);
    // The lock fails if the command line is playing the battle, which must not have it moved from under it.
    const unlock = lock(this.shelf.pathOf(name), name);
    try {
      return this.shelf.move(name, to, stem);
    } finally {
      unlock();
    }
  }

  #copy(name: string): FileSummary {
    const bytes = this.bytesOf(name);
    const copyOf = (title: string): string => `${title.slice(0, LIMITS.nameLength - 7)} (copy)`;
    if (!isBattle(bytes)) {
      const draft = draftFrom(bytes, name);
      return this.upload(Buffer.from(draftText({ ...draft, title: copyOf(scenarioGist(draft).title) }, bytes)));
    }
    const battle = battleFrom(bytes, { file: name, recover: true });
    battle.do(retitle(copyOf(battle.state.setting.title)));
    return this.#addBattle(battle);
  }

  #addBattle(battle: Battle, content: string | Uint8Array = battle.text()): FileSummary {
    return this.#arrived(this.shelf.add(stemFor(battle.state.setting.title), ".battle", content));
  }

  /** A new file must not inherit the links of one that had its name and was deleted by hand. */
  #arrived(name: string): FileSummary {
    this.keys.setParty(name, undefined);
    return this.#lists.files.of(name);
  }
}

const retitle = (title: string): BattleCommand => ({ kind: "retitle", title });

/** A file can be in the right shape and still hold a state that no rules could have made. */
function shown(battle: Battle, file: string | undefined): Battle {
  try {
    viewOf(battle, "gm");
    return battle;
  } catch {
    throw new InputError([{ file, message: "this battle is damaged, and cannot be shown" }]);
  }
}
