import { randomInt } from "node:crypto";
import { type Context, Hono } from "hono";
import { z } from "zod";
import { knownCharacter, knownUnit } from "../battle/known.ts";
import { InputError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { mapping, name } from "../core/values.ts";
import { freshKey, type KeyedSeat, type Keys, type Party } from "./keys.ts";
import type { Invitations } from "./protocol.ts";
import { atMost, bodyOf, countIn, Refused } from "./refusals.ts";
import type { Room } from "./room.ts";

const MOST_SEATS = 50;
const LARGEST_PLAN = 100_000;

const ids = z
  .array(z.int().min(0))
  .max(LIMITS.units)
  .transform((list) => [...new Set(list)]);
const planSchema = mapping({ name, units: ids, characters: ids });

export function seatOf({ seats }: Room, id: number): KeyedSeat {
  const seat = seats.find((each) => each.id === id);
  if (!seat) throw new Refused(404, "That seat has been taken away");
  return seat;
}

/** Every one of these answers with the battle's `Invitations` as they then stand. */
export function seatRoutes(keys: Keys, roomOf: (context: Context) => Room, origins: () => string[]): Hono {
  const answer = (context: Context, change?: (room: Room) => Partial<Party>): Response => {
    const room = roomOf(context);
    const before = keys.partyOf(room.name);
    const party = { battle: room.name, screen: freshKey(), seats: [], ...before, ...change?.(room) };
    if (change || !before) keys.setParty(room.name, party);
    room.announce();
    if (change) handOverDice(room, before?.seats ?? []);
    return context.json({ origins: origins(), screen: party.screen, seats: party.seats } satisfies Invitations);
  };
  const replace = (context: Context, by: (seat: KeyedSeat, room: Room) => KeyedSeat[]): Response =>
    answer(context, (room) => {
      const old = seatOf(room, countIn(context.req.param("id") ?? ""));
      return { seats: room.seats.flatMap((seat) => (seat === old ? by(seat, room) : [seat])) };
    });
  return new Hono()
    .get("/", (context) => answer(context))
    .post("/", atMost(LARGEST_PLAN), async (context) => {
      const plan = await bodyOf(context, planSchema);
      return answer(context, (room) => {
        if (room.seats.length >= MOST_SEATS) throw new InputError(`A battle has at most ${MOST_SEATS} seats`);
        // Random, so that a tab which still shows a seat that has gone cannot change a newer one.
        return { seats: [...room.seats, checked(room, { id: randomInt(2 ** 47), key: freshKey(), ...plan })] };
      });
    })
    .put("/:id", atMost(LARGEST_PLAN), async (context) => {
      const plan = await bodyOf(context, planSchema);
      return replace(context, (seat, room) => [checked(room, { ...seat, ...plan }, seat)]);
    })
    .delete("/:id", (context) => replace(context, () => []))
    .post("/:id/key", (context) =>
      context.req.param("id") === "screen"
        ? answer(context, () => ({ screen: freshKey() }))
        : replace(context, (seat) => [{ ...seat, key: freshKey() }]),
    );
}

/** A seat may keep a unit that has left the battle, which an undo may bring back. */
function checked({ battle: { state } }: Room, seat: KeyedSeat, before?: KeyedSeat): KeyedSeat {
  for (const id of seat.units) if (!before?.units.includes(id)) knownUnit(state, id);
  for (const id of seat.characters) knownCharacter(state, id);
  return seat;
}

/** Whoever is given a unit rolls for it. The first seat also has the battle wait for players' dice. */
function handOverDice(room: Room, before: readonly KeyedSeat[]): void {
  const { settings } = room.battle;
  const [had, has] = [before.flatMap(({ units }) => units), room.seats.flatMap(({ units }) => units)];
  const kept = settings.playerUnits.filter((id) => has.includes(id) || !had.includes(id));
  const playerUnits = [...new Set([...kept, ...has])];
  const isFirst = before.length === 0 && room.seats.length > 0;
  const dice = isFirst && settings.dice === "generated" ? "players" : settings.dice;
  if (dice !== settings.dice || playerUnits.join() !== settings.playerUnits.join()) {
    room.do("gm", { kind: "settings", dice, playerUnits });
  }
}
