// A battle that is open, and the screens that watch it.
import type { Battle } from "../battle/battle.ts";
import type { BattleCommand } from "../battle/commands/commands.ts";
import { pendingView, stepView } from "../battle/views/prompt-views.ts";
import { doFromSeat } from "../battle/commands/seats.ts";
import { ViewFilter } from "../battle/views/secrets-filter.ts";
import { viewOf } from "../battle/views/view.ts";
import type { Field } from "../core/ground/geometry.ts";
import { pictureSchema } from "../core/setup/schema.ts";
import { type BattleFile, openBattleFile } from "../node/disk/battle-file.ts";
import { saving, stampOf, statsOf } from "../node/disk/disk-files.ts";
import type { KeyedSeat, Keys } from "./access/keys.ts";
import { Party } from "./access/party.ts";
import type { Live, SeatView } from "./protocol.ts";

export type Audience = "gm" | "screen" | KeyedSeat;

export interface Watcher {
  /** The key that it came with. */
  readonly key: string;
  /** Something has changed, or it is time to show that the server is alive. */
  wake(): void;
}

interface Picture {
  readonly place: Field;
  readonly type: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

function pictureOf({ scenario }: Battle): Picture | undefined {
  const map = pictureSchema.safeParse(scenario.map).data;
  if (!map) return undefined;
  const { image, at, width, height } = map;
  const [type = "", base64 = ""] = image.slice("data:".length).split(";base64,");
  return { place: { left: at[0], top: at[1], width, height }, type, bytes: Buffer.from(base64, "base64") };
}

export class OpenBattle {
  readonly name: string;
  readonly battle: Battle;
  readonly party: Party;
  readonly picture: Picture | undefined;
  readonly watchers = new Set<Watcher>();
  isOpen = true;
  readonly #path: string;
  readonly #file: BattleFile;
  #stamp: string;
  /** The present as JSON, worked out once for each audience however many watch. */
  readonly #presents = new Map<string | number, string>();

  constructor(name: string, path: string, keys: Keys) {
    this.name = name;
    this.#path = path;
    this.#file = openBattleFile(path);
    this.#stamp = stampOf(statsOf(path));
    this.battle = this.#file.battle;
    this.party = new Party(name, this.battle, keys);
    this.picture = pictureOf(this.battle);
  }

  /** False once something else has changed, moved or deleted the file. */
  get isCurrent(): boolean {
    return stampOf(statsOf(this.#path)) === this.#stamp;
  }

  do(who: "gm" | KeyedSeat, command: BattleCommand, revision?: number): void {
    saving(() => (who === "gm" ? this.battle.do(command, revision) : doFromSeat(this.battle, who, command, revision)));
    this.#stamp = stampOf(statsOf(this.#path));
    this.announce();
  }

  announce(): void {
    this.#presents.clear();
    for (const watcher of this.watchers) watcher.wake();
  }

  /** All that any screen is sent of the battle passes through `viewOf`, the one filter for secrets. */
  live(asker: Audience, at?: number): Live {
    // A command may have changed what a seat holds since it was let in.
    const audience = typeof asker === "string" ? asker : (this.party.audienceOf(asker.key) ?? asker);
    const seats = audience === "gm" ? this.party.seats : audience === "screen" ? [] : [audience];
    return {
      view: viewOf(this.battle, audience, { at }),
      picture: this.picture?.place ?? null,
      seats: seats.map((seat) => this.#seatView(seat)),
    };
  }

  present(audience: Audience): string {
    const who = typeof audience === "string" ? audience : audience.id;
    const text = this.#presents.get(who) ?? JSON.stringify(this.live(audience));
    this.#presents.set(who, text);
    return text;
  }

  close(): void {
    this.isOpen = false;
    this.#file.close();
    this.announce();
  }

  #seatView(seat: KeyedSeat): SeatView {
    const { rules, journal } = this.battle;
    const { id, name, units, characters } = seat;
    const filter = new ViewFilter(this.battle, seat);
    const wanted = journal.present.pending ? pendingView(rules, filter, journal.present) : stepView(rules, filter);
    const present = [...this.watchers].some(({ key }) => key === seat.key);
    return { id, name, units, characters, present, awaited: wanted?.yours === true };
  }
}
