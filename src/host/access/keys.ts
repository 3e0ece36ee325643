// Who holds which link. It is kept apart from the battles, so that those are safe to share.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { textOf } from "../../node/disk/battle-file.ts";
import { readBytes } from "../../node/disk/files.ts";
import { stampOf, statsOf, writeWhole } from "../../node/disk/disk-files.ts";

export const KEYS_FILE = ".sandtable-keys.json";
const OWNER_ONLY = 0o600;

/** 128 random bits. */
export const freshKey = (): string => randomBytes(16).toString("base64url");

const key = z.string().regex(/^[\w-]{22}$/);
const ids = z.array(z.int()).readonly();
const tags = z.array(z.string()).readonly();
const seatSchema = z.object({
  id: z.int(),
  key,
  name: z.string(),
  units: ids,
  characters: ids,
  /** Who those were. The first release stored only their ids, and no `mark`. */
  claim: z.object({ units: tags, characters: tags, since: z.int() }).optional(),
});
const partySchema = z.object({
  battle: z.string(),
  mark: z.string().optional(),
  screen: key,
  seats: z.array(seatSchema),
});
const ringSchema = z.object({ format: z.literal(1), gm: key, parties: z.array(partySchema) });

export type StoredSeat = z.output<typeof seatSchema>;
export type KeyedSeat = Omit<StoredSeat, "claim">;
/** The players of one battle. */
export type StoredParty = z.output<typeof partySchema>;
type Ring = z.output<typeof ringSchema>;

export class Keys {
  readonly #file: string;
  #ring: Ring = { format: 1, gm: freshKey(), parties: [] };
  #stamp = "";

  constructor(folder: string) {
    this.#file = join(folder, KEYS_FILE);
  }

  /** The same from one run to the next, so that the GM's tabs outlast a restart. */
  gmKey(): string {
    const ring = this.#read();
    if (this.#stamp === "") this.#write(ring);
    return ring.gm;
  }

  renewGmKey(): string {
    this.#write({ ...this.#read(), gm: freshKey() });
    return this.gmKey();
  }

  isGm(given: string): boolean {
    return isKey(given, this.#read().gm);
  }

  /** The name of the battle that a player's key was made for. */
  passFor(given: string): string | undefined {
    const fits = ({ screen, seats }: StoredParty): boolean =>
      [screen, ...seats.map((seat) => seat.key)].some((known) => isKey(given, known));
    return this.#read().parties.find(fits)?.battle;
  }

  partyOf(battle: string): StoredParty | undefined {
    return this.#read().parties.find((party) => party.battle === battle);
  }

  /** Replaces a battle's party. With none, all its links stop working. */
  setParty(battle: string, party: StoredParty | undefined): void {
    if (!party && !this.partyOf(battle)) return;
    const ring = this.#read();
    const others = ring.parties.filter((each) => each.battle !== battle && each.battle !== party?.battle);
    this.#write({ ...ring, parties: party ? [...others, party] : others });
  }

  /** Another server may share the folder, and what it revokes must not work here. */
  #read(): Ring {
    const stats = statsOf(this.#file);
    if (stampOf(stats) === this.#stamp) return this.#ring;
    this.#ring = stats ? this.#parse(stats.isFile()) : { format: 1, gm: freshKey(), parties: [] };
    this.#stamp = stampOf(stats);
    return this.#ring;
  }

  #parse(isFile: boolean): Ring {
    const text = isFile ? textOf(readBytes(this.#file, LIMITS.scenarioBytes)) : "";
    try {
      return ringSchema.parse(JSON.parse(text));
    } catch {
      // A parser's own message would quote the keys.
      throw new InputError([{ file: this.#file, message: "cannot be read: delete it, and hand out new links" }]);
    }
  }

  #write(ring: Ring): void {
    writeWhole(this.#file, `${JSON.stringify(ring, null, 2)}\n`, OWNER_ONLY);
    this.#ring = ring;
    this.#stamp = stampOf(statsOf(this.#file));
  }
}

function isKey(given: string, known: string): boolean {
  return key.safeParse(given).success && timingSafeEqual(Buffer.from(given), Buffer.from(known));
}
