import type { Hono } from "hono";
import type { InputError } from "../../core/errors.ts";
import { NoSuchFile } from "../../node/disk/disk-files.ts";
import { type Admit, battleRoutes } from "./battle.ts";
import type { Folder } from "../folder/folder.ts";
import { DEAD_LINK, keyIn } from "../access/guards.ts";
import { Refused } from "../refusals.ts";

const LARGEST_PLAYERS_COMMAND = 20_000;

/** A player's key says which battle and which seat, so these routes name neither. */
export function playerRoutes({ keys, rooms }: Folder): Hono {
  const admit: Admit = (context) => {
    const key = keyIn(context);
    const name = keys.passFor(key);
    const room = name === undefined ? undefined : rooms.open(name);
    const audience = room?.party.audienceOf(key);
    if (!room || !audience) throw new Refused(401, DEAD_LINK);
    return { room, audience };
  };
  return battleRoutes(admit, LARGEST_PLAYERS_COMMAND);
}

/** Anyone but the GM is told that a file is at fault, but not its name or what is in it. */
export function forPlayers(error: InputError): InputError {
  const isOfFiles = error instanceof NoSuchFile || error.problems.some(({ file }) => file !== undefined);
  return isOfFiles ? new Refused(503, "The GM's computer could not read or save the battle. Tell the GM.") : error;
}
