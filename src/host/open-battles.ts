import type { Shelf } from "../node/disk/disk-files.ts";
import type { Keys } from "./access/keys.ts";
import { OpenBattle } from "./open-battle.ts";

/** Browsers take a longer silence than two of these for a lost connection. */
const HEARTBEAT = 10_000;

/** The battles that are open. One that nobody uses is closed, so that the command line can play it. */
export class OpenBattles {
  readonly #shelf: Shelf;
  readonly #keys: Keys;
  readonly #open = new Map<string, OpenBattle>();
  readonly #lately = new Set<string>();
  readonly #heart = setInterval(() => this.#beat(), HEARTBEAT).unref();

  constructor(shelf: Shelf, keys: Keys) {
    this.#shelf = shelf;
    this.#keys = keys;
  }

  /** A room may close at any `await`, so ask for it after the last one. */
  open(name: string): OpenBattle {
    if (this.#open.get(name)?.isCurrent === false) this.close(name);
    const room = this.#open.get(name) ?? new OpenBattle(name, this.#shelf.pathOf(name), this.#keys);
    this.#open.set(name, room);
    this.#lately.add(name);
    return room;
  }

  /** Has every stream look again at its key. */
  wakeAll(): void {
    for (const { watchers } of this.#open.values()) for (const watcher of watchers) watcher.wake();
  }

  close(name: string): void {
    this.#open.get(name)?.close();
    this.#open.delete(name);
  }

  closeAll(): void {
    clearInterval(this.#heart);
    for (const name of this.#open.keys()) this.close(name);
  }

  #beat(): void {
    for (const [name, { watchers }] of this.#open) if (watchers.size === 0 && !this.#lately.has(name)) this.close(name);
    this.#lately.clear();
    this.wakeAll();
  }
}
