// The GM's routes for one battle: those that players have too, and then the whole truth and the seats.
import type { Context, Hono } from "hono";
import { milestonesOf } from "../../battle/views/log.ts";
import { LIMITS } from "../../core/limits.ts";
import { type Admit, battleRoutes } from "./battle.ts";
import type { Folder } from "../folder/folder.ts";
import { keyIn, type Network } from "../access/guards.ts";
import type { StoredSituation } from "../protocol.ts";
import { countIn } from "../requests.ts";
import { InputError } from "../../core/errors.ts";
import type { OpenBattle } from "../open-battle.ts";
import { seatOf, seatRoutes } from "./seats.ts";

export function gmRoutes({ keys, battles }: Folder, { lan, origins }: Network): Hono {
  const named = (context: Context): Promise<OpenBattle> => battles.open(context.req.param("name") ?? "");
  const admit: Admit = async (context) => {
    await keys.refresh();
    if (lan && !keys.isGm(keyIn(context))) throw new InputError("The GM's key has been changed", "bad-key");
    const open = await named(context);
    const as = context.req.query("as");
    return { open, audience: as === undefined ? "gm" : as === "screen" ? as : seatOf(open, countIn(as)) };
  };
  return battleRoutes(admit, LIMITS.scenarioBytes)
    .get("/milestones", async (context) => context.json(milestonesOf((await named(context)).battle)))
    .get("/situation", async (context) => {
      const { battle } = await named(context);
      const { rules, state } = battle.situationAt(countIn(context.req.query("at")) ?? battle.revision);
      return context.json({ rules: rules.id, state } satisfies StoredSituation);
    })
    .route("/seats", seatRoutes(named, origins));
}
