import { closeSync, fsyncSync, openSync, realpathSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { Battle, type OpenOptions } from "../../battle/battle.ts";
import { isBattleText } from "../../battle/journal/reading.ts";
import { InputError } from "../../core/errors.ts";
import { FileStore, LARGEST_BATTLE_FILE } from "./battle-file-store.ts";
import { readBytes, removeFile, syncFolder, withFile } from "./files.ts";
import { lock } from "./lock.ts";

/** A battle whose every command goes to its file. Nothing else can write to the file until it is closed. */
export interface BattleFile {
  readonly battle: Battle;
  close(): void;
}

export const textOf = (bytes: Uint8Array): string => legacyHookDecode(bytes, "utf-8");

export const BYTES_THAT_TELL = 200;

export function isBattle(bytes: Uint8Array): boolean {
  return isBattleText(textOf(bytes.subarray(0, BYTES_THAT_TELL)));
}

export function battleFrom(bytes: Uint8Array, options: OpenOptions): Battle {
  return Battle.open(textOf(bytes), options);
}

/** Reads a battle, whoever else has it open. Commands given to it are kept only in memory. */
export function readBattle(file: string, { recover }: Pick<OpenOptions, "recover"> = {}): Battle {
  return battleFrom(readBytes(file, LARGEST_BATTLE_FILE), { file, recover });
}

/** Writes a battle's `text()` to a new file. Never overwrites. */
export function saveBattle(file: string, text: string): void {
  withFile(file, () => {
    const descriptor = openSync(file, "wx");
    try {
      writeFileSync(descriptor, text);
      fsyncSync(descriptor);
    } catch (error) {
      removeFile(file);
      throw error;
    } finally {
      closeSync(descriptor);
    }
    syncFolder(dirname(file));
  });
}

/** Opens a battle to play on. */
export function openBattleFile(file: string): BattleFile {
  const realPath = withFile(file, () => realpathSync(file));
  const unlock = lock(realPath, file);
  try {
    const bytes = readBytes(file, LARGEST_BATTLE_FILE);
    // Only UTF-16 starts with a byte this high, and new lines are written in UTF-8.
    if ((bytes[0] ?? 0) >= 0xfe) throw new InputError([{ file, message: "is in UTF-16: save it as UTF-8 to play on" }]);
    const store = new FileStore(file, bytes);
    const battle = battleFrom(bytes, { store, file });
    if (battle.lostLine !== undefined) store.dropFrom(battle.lostLine, bytes);
    const close = (): void => {
      store.close();
      unlock();
    };
    return { battle, close };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** Saves a battle, such as `Battle.start(scenario)`, to a new file and opens that. */
export function createBattleFile(file: string, battle: Battle): BattleFile {
  saveBattle(file, battle.text());
  return openBattleFile(file);
}
