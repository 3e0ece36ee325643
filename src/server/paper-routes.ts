import { Hono } from "hono";
import type { Folder } from "./folder.ts";

/** Under /api/paper, for the GM alone. `folder.scenario(name)` and `folder.battle(name)` give what is to be printed. */
export function paperRoutes(_folder: Folder): Hono {
  return new Hono();
}
