// Every route, behind its guards. docs/server.md describes them.
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { InputError } from "../core/errors.ts";
import type { Folder } from "./folder/folder.ts";
import { folderRoutes } from "./routes/folder.ts";
import { gmRoutes } from "./routes/gm.ts";
import { keyHoldersOnly, ownPagesOnly, PLAYERS_PATH, strictHeaders } from "./access/guards.ts";
import { libraryRoutes } from "./routes/library.ts";
import { paperRoutes } from "./routes/paper.ts";
import { forPlayers, playerRoutes } from "./routes/players.ts";
import { refusalFor, refuse } from "./refusals.ts";

const BUILT_APP = fileURLToPath(new URL("../../dist/web", import.meta.url));

export interface AppOptions {
  readonly lan: boolean;
  /** Where other devices can reach the server just now. */
  readonly origins: () => string[];
  /** Told of a fault in the program itself. */
  readonly report: (error: Error) => void;
}

export function appFor(folder: Folder, { lan, origins, report }: AppOptions): Hono {
  return new Hono()
    .use(strictHeaders, ownPagesOnly(lan), keyHoldersOnly(folder.keys, lan))
    .use(async (context, next) => {
      // A stream that was asked for its head alone would never be read, and so never end.
      if (context.req.method === "HEAD" && context.req.path.startsWith("/api/")) return context.body(null, 405);
      await next();
      const isLasting = context.res.ok && context.req.path.startsWith("/assets/");
      context.res.headers.set("Cache-Control", isLasting ? "max-age=31536000, immutable" : "no-store");
      return undefined;
    })
    .route("/api", folderRoutes(folder))
    .route("/api/library", libraryRoutes(folder.shelf))
    .route("/api/battles/:name", gmRoutes(folder, lan, origins))
    .route("/api/paper", paperRoutes(folder))
    .route(PLAYERS_PATH, playerRoutes(folder))
    .post("/api/key", (context) => {
      const key = folder.keys.renewGmKey();
      folder.rooms.wakeAll();
      return context.json({ key });
    })
    .get("*", serveStatic({ root: BUILT_APP }))
    .notFound((context) => refuse(context, 404, "There is nothing at that address"))
    .onError((error, context) => {
      if (error instanceof InputError) return refusalFor(context, context.get("isGm") ? error : forPlayers(error));
      report(error);
      return refuse(context, 500, "Sandtable met a fault of its own. The details are where it was started.");
    });
}
