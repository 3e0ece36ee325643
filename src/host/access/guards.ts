// Who may ask for what. These run before any body is read or any battle opened.
import { isIP } from "node:net";
import { hostname } from "node:os";
import { getConnInfo } from "@hono/node-server/conninfo";
import type { Context, MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import type { Keys } from "./keys.ts";
import { RateLimit } from "./rate-limit.ts";
import { refuse } from "../refusals.ts";

const RATE_LIMITS = {
  /** For each address. The app's own files hold no secret, and need no key. */
  app: { burst: 1000, perSecond: 100 },
  /** For each address, of requests with no good key. */
  strangers: { burst: 100, perSecond: 5 },
  /** For each link. */
  looking: { burst: 300, perSecond: 60 },
  commanding: { burst: 30, perSecond: 5 },
} as const;

declare module "hono" {
  interface ContextVariableMap {
    isGm: boolean | undefined;
  }
}

export const PLAYERS_PATH = "/api/players";
export const DEAD_LINK = "This link no longer works. Ask the GM for a new one.";

export const strictHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    // The spreadsheet reader unzips a large file in a worker that it makes from a blob.
    workerSrc: ["'self'", "blob:"],
    connectSrc: ["'self'"],
    styleSrc: ["'self'", "'unsafe-inline'"],
    imgSrc: ["'self'", "data:", "blob:"],
    fontSrc: ["'self'", "data:"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
  referrerPolicy: "no-referrer",
  // These three mean nothing over plain HTTP, and browsers complain of them.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** Keeps out other sites that the GM has open, and any that points a name of its own at this computer. */
export function ownPagesOnly(lan: boolean): MiddlewareHandler {
  const computer = hostname().toLowerCase();
  const names = ["localhost", "127.0.0.1", "[::1]", ...(lan ? [computer, `${computer}.local`] : [])];
  return async (context, next) => {
    const host = context.req.header("Host")?.toLowerCase() ?? "";
    const name = host.replace(/:\d+$/, "");
    if (!names.includes(name) && !(lan && isIP(name) !== 0)) {
      return refuse(context, 403, "Sandtable answers only at the address that it printed");
    }
    const origin = context.req.header("Origin") ?? `http://${host}`;
    const isFromElsewhere = context.req.header("Sec-Fetch-Site")?.match(/^(cross|same)-site$/);
    if (origin !== `http://${host}` || (isFromElsewhere && context.req.path.startsWith("/api/"))) {
      return refuse(context, 403, "Sandtable answers only its own pages");
    }
    return next();
  };
}

export const keyIn = (context: Context): string => context.req.header("Authorization")?.replace(/^Bearer /i, "") ?? "";

/** A player's key opens the players' routes and no others. Every other route is the GM's. */
export function keyHoldersOnly(keys: Keys, lan: boolean): MiddlewareHandler {
  const app = new RateLimit(RATE_LIMITS.app);
  const strangers = new RateLimit(RATE_LIMITS.strangers);
  const looking = new RateLimit(RATE_LIMITS.looking);
  const commanding = new RateLimit(RATE_LIMITS.commanding);
  const tooFast = (context: Context): Response => {
    context.header("Retry-After", "1");
    return refuse(context, 429, "That is too fast. Wait a moment, and try again.");
  };
  return async (context, next) => {
    const { path, method } = context.req;
    const address = getConnInfo(context).remote.address ?? "";
    if (!path.startsWith("/api/")) return !lan || app.allows(address) ? next() : tooFast(context);
    const key = keyIn(context);
    const isForPlayers = path.startsWith(`${PLAYERS_PATH}/`);
    if (isForPlayers ? keys.passFor(key) : !lan || keys.isGm(key)) {
      context.set("isGm", !isForPlayers);
      return !isForPlayers || (method === "GET" ? looking : commanding).allows(key) ? next() : tooFast(context);
    }
    if (!strangers.allows(address)) return tooFast(context);
    const gmOnly = "Only the GM may do that. If you are the GM, open the address that Sandtable printed.";
    return refuse(context, 401, isForPlayers ? DEAD_LINK : gmOnly);
  };
}
