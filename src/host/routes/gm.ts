// The GM's routes for one battle: those that players have too, and then the whole truth and the seats.
import type { Context, Hono } from "hono";
import { milestonesOf } from "../../battle/views/log.ts";
import { LIMITS } from "../../core/limits.ts";
import { type Admit, battleRoutes } from "./battle.ts";
import type { Folder } from "../folder/folder.ts";
import { keyIn } from "../access/guards.ts";
import type { StoredSituation } from "../protocol.ts";
import { countIn, Refused } from "../refusals.ts";
import type { OpenBattle } from "../open-battle.ts";
import { seatOf, seatRoutes } from "./seats.ts";

export function gmRoutes({ keys, rooms }: Folder, lan: boolean, origins: () => string[]): Hono {
  const roomOf = (context: Context): OpenBattle => rooms.open(context.req.param("name") ?? "");
  const admit: Admit = (context) => {
    if (lan && !keys.isGm(keyIn(context))) throw new Refused(401, "The GM's key has been changed");
    const room = roomOf(context);
    const as = context.req.query("as");
    return { room, audience: as === undefined ? "gm" : as === "screen" ? as : seatOf(room, countIn(as)) };
  };
  return battleRoutes(admit, LIMITS.scenarioBytes)
    .get("/milestones", (context) => context.json(milestonesOf(roomOf(context).battle)))
    .get("/situation", (context) => {
      const { battle } = roomOf(context);
      const { rules, state } = battle.situationAt(countIn(context.req.query("at")) ?? battle.revision);
      return context.json({ rules: rules.id, state } satisfies StoredSituation);
    })
    .route("/seats", seatRoutes(roomOf, origins));
}
