// A battle that is open, and the screens that watch it.
import type { Battle } from "../battle/battle.ts";
import type { BattleCommand } from "../battle/commands.ts";
import { pendingView, stepView } from "../battle/prompt-views.ts";
import { doFromSeat } from "../battle/seats.ts";
import { Sight } from "../battle/sight.ts";
import { viewOf } from "../battle/view.ts";
import { isSame } from "../core/changes.ts";
import type { Field } from "../core/geometry.ts";
import { pictureSchema } from "../core/schema.ts";
import { type BattleFile, openBattleFile } from "../node/battle-file.ts";
import { saving, stampOf, statsOf } from "../node/shelf.ts";
import type { KeyedSeat, Keys } from "./keys.ts";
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

export class Room {
  readonly name: string;
  readonly battle: Battle;
  readonly picture: Picture | undefined;
  readonly watchers = new Set<Watcher>();
  isOpen = true;
  readonly #path: string;
  readonly #file: BattleFile;
  readonly #keys: Keys;
  #stamp: string;
  /** The present as JSON, worked out once for each audience however many watch. */
  readonly #presents = new Map<string | number, string>();

  constructor(name: string, path: string, keys: Keys) {
    this.name = name;
    this.#path = path;
    this.#keys = keys;
    this.#file = openBattleFile(path);
    this.#stamp = stampOf(statsOf(path));
    this.battle = this.#file.battle;
    this.picture = pictureOf(this.battle);
  }

  /** False once something else has changed, moved or deleted the file. */
  get isCurrent(): boolean {
    return stampOf(statsOf(this.#path)) === this.#stamp;
  }

  get seats(): readonly KeyedSeat[] {
    return this.#keys.partyOf(this.name)?.seats ?? [];
  }

  do(who: "gm" | KeyedSeat, command: BattleCommand, revision?: number): void {
    const { revision: before } = this.battle;
    saving(() => (who === "gm" ? this.battle.do(command, revision) : doFromSeat(this.battle, who, command, revision)));
    this.#stamp = stampOf(statsOf(this.#path));
    this.announce();
    this.#dropWhatWasUndone();
    this.#seatDetachments(before);
  }

  announce(): void {
    this.#presents.clear();
    for (const watcher of this.watchers) watcher.wake();
  }

  /** All that any screen is sent of the battle passes through `viewOf`, the one filter for secrets. */
  live(audience: Audience, at?: number): Live {
    const seats = audience === "gm" ? this.seats : audience === "screen" ? [] : [audience];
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
    const sight = new Sight(this.battle, seat);
    const wanted = journal.present.pending ? pendingView(rules, sight, journal.present) : stepView(rules, sight);
    const present = [...this.watchers].some(({ key }) => key === seat.key);
    return { id, name, units, characters, present, awaited: wanted?.yours === true };
  }

  /** A unit that has split off since an entry is commanded by whoever commands the one that it left. */
  #seatDetachments(since: number): void {
    const party = this.#keys.partyOf(this.name);
    const splits = this.battle.journal.entries
      .slice(since)
      .flatMap(({ events = [] }) => events.map(({ event }) => event))
      .filter(({ kind }) => kind === "split");
    if (!party || splits.length === 0) return;
    const withDetachments = (units: readonly number[]): number[] => [
      ...units,
      ...splits.flatMap(({ unit = -1, target = [] }) => (units.includes(unit) ? target : [])),
    ];
    const seats = party.seats.map((seat) => ({ ...seat, units: withDetachments(seat.units) }));
    this.#keys.setParty(this.name, { ...party, seats });
    this.do("gm", { kind: "settings", playerUnits: withDetachments(this.battle.settings.playerUnits) });
  }

  /** The id of a unit whose arrival is undone passes to the next to arrive, which may be a hidden enemy. */
  #dropWhatWasUndone(): void {
    const party = this.#keys.partyOf(this.name);
    if (!party) return;
    const { units, characters } = this.battle.state;
    const seats = party.seats.map((seat) => ({
      ...seat,
      units: seat.units.filter((id) => id < units.length),
      characters: seat.characters.filter((id) => id < characters.length),
    }));
    if (!isSame(seats, party.seats)) this.#keys.setParty(this.name, { ...party, seats });
    const playerUnits = this.battle.settings.playerUnits.filter((id) => id < units.length);
    if (playerUnits.length < this.battle.settings.playerUnits.length) this.do("gm", { kind: "settings", playerUnits });
  }
}
