// The routes of one battle. They are mounted twice: for the GM by the battle's name, and for players by their key.
import { type Context, Hono } from "hono";
import { streamSSE } from "hono/streaming";
import { z } from "zod";
import type { BattleCommand } from "../../battle/commands/commands.ts";
import { logOf } from "../../battle/views/log.ts";
import { NotYours } from "../../battle/commands/seats.ts";
import { unitDetail } from "../../battle/views/unit-views.ts";
import { InputError } from "../../core/errors.ts";
import { mapping } from "../../core/setup/values.ts";
import { keyIn } from "../access/guards.ts";
import { atMost, bodyOf, countIn, Refused } from "../refusals.ts";
import type { Audience, OpenBattle } from "../open-battle.ts";

/** Who is asking, and about which battle. It is asked afresh before every event, and throws once a key is revoked. */
export type Admit = (context: Context) => { readonly room: OpenBattle; readonly audience: Audience };

const MOST_STREAMS_TO_A_LINK = 50;
const MOST_LINES_FOR_PLAYERS = 1000;
/** Milliseconds, so that two writes do not travel as one chunk. */
const CHUNKS_APART = 100;
const JSON_TYPE = { "Content-Type": "application/json" };

const commandRequest = mapping({ command: z.unknown(), revision: z.int().min(0) });

export function battleRoutes(admit: Admit, largestCommand: number): Hono {
  return new Hono()
    .get("/live", (context) => stream(context, admit))
    .get("/view", (context) => {
      const { room, audience } = admit(context);
      return context.json(room.live(audience, entryIn(context, audience)));
    })
    .get("/units/:id", (context) => {
      const { room, audience } = admit(context);
      const id = countIn(context.req.param("id"));
      return context.json(unitDetail(room.battle, audience, id, entryIn(context, audience)));
    })
    .get("/log", (context) => {
      const { room, audience } = admit(context);
      const [after, upTo, wanted] = ["after", "upTo", "last"].map((key) => countIn(context.req.query(key)));
      const last = Math.min(wanted ?? Infinity, audience === "gm" ? Infinity : MOST_LINES_FOR_PLAYERS);
      return context.json(logOf(room.battle, audience, { after, upTo, last }));
    })
    .get("/picture", (context) => {
      const { picture } = admit(context).room;
      if (!picture) throw new Refused(404, "This battle has no map picture");
      return context.body(picture.bytes, 200, { "Content-Type": picture.type });
    })
    .post("/commands", atMost(largestCommand), async (context) => {
      const { command, revision } = await bodyOf(context, commandRequest);
      const { room, audience } = admit(context);
      if (audience === "screen") throw new NotYours("The shared screen only watches");
      room.do(audience, command as BattleCommand, revision);
      return context.body(room.present(audience), 200, JSON_TYPE);
    });
}

function entryIn(context: Context, audience: Audience): number | undefined {
  const at = countIn(context.req.query("at"));
  if (at !== undefined && audience !== "gm") throw new NotYours("Only the GM may look back");
  return at;
}

/** Sends the present, and again whenever it changes. A slow screen skips ahead, so nothing piles up for it. */
function stream(context: Context, admit: Admit): Response {
  const { room, audience } = admit(context);
  const key = keyIn(context);
  if (audience !== "gm" && [...room.watchers].filter((each) => each.key === key).length >= MOST_STREAMS_TO_A_LINK) {
    throw new Refused(429, "This link is open on too many screens");
  }
  // A battle that cannot be shown is refused now, while there is still a status to say so with.
  room.present(audience);
  return streamSSE(context, async (events) => {
    const watcher = { key, wake: (): void => undefined };
    const hasSeat = typeof audience === "object";
    events.onAbort(() => watcher.wake());
    room.watchers.add(watcher);
    if (hasSeat) room.announce();
    try {
      for (let sent = ""; !events.aborted && room.isOpen; ) {
        const woken = new Promise<void>((wake) => (watcher.wake = wake));
        const now = admit(context);
        if (now.room !== room) break;
        const data = room.present(now.audience);
        if (data !== sent) {
          await events.write(`data: ${data}\n\n`);
          // Some Safari releases hold a chunk back until the next arrives, so a comment follows each event by itself.
          await Promise.race([events.sleep(CHUNKS_APART), woken]);
        }
        await events.write(":\n\n");
        sent = data;
        await woken;
      }
    } catch (error) {
      // The screen connects again, and is then told why it is refused.
      if (!(error instanceof InputError)) throw error;
    } finally {
      room.watchers.delete(watcher);
      if (hasSeat) room.announce();
    }
  });
}
