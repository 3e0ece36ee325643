import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { z } from "zod";
import { StaleCommand } from "../battle/commands/overrides/edits.ts";
import { checkedBy } from "../battle/commands/commands.ts";
import { NotYours } from "../battle/commands/seats.ts";
import { InputError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { figure } from "../core/util/prose.ts";
import { BattleInUse } from "../node/disk/lock.ts";
import { NoSuchFile, NotSaved } from "../node/disk/disk-files.ts";
import type { Refusal } from "./protocol.ts";

/** A request that is turned away with a status other than 400. */
export class Refused extends InputError {
  readonly status: ContentfulStatusCode;

  constructor(status: ContentfulStatusCode, message: string) {
    super(message);
    this.status = status;
  }
}

export function refuse(context: Context, status: ContentfulStatusCode, message: string): Response {
  return context.json({ message, problems: [{ message }] } satisfies Refusal, status);
}

export function refusalFor(context: Context, error: InputError): Response {
  return context.json({ message: error.message, problems: error.problems } satisfies Refusal, statusOf(error));
}

function statusOf(error: InputError): ContentfulStatusCode {
  if (error instanceof Refused) return error.status;
  if (error instanceof NotYours) return 403;
  if (error instanceof NoSuchFile) return 404;
  if (error instanceof StaleCommand) return 409;
  if (error instanceof BattleInUse) return 423;
  return error instanceof NotSaved ? 507 : 400;
}

export function atMost(bytes: number): MiddlewareHandler {
  const message = `That is past the limit of ${figure(bytes / 1e6)} MB`;
  return bodyLimit({ maxSize: bytes, onError: (context) => refuse(context, 413, message) });
}

/** A request's JSON, checked. */
export async function bodyOf<T>(context: Context, schema: z.ZodType<T>): Promise<T> {
  const data: unknown = await context.req.json().catch(() => Promise.reject(new InputError("The request is not JSON")));
  if (isDeeperThan(LIMITS.nesting, data)) throw new InputError(`That is nested over ${LIMITS.nesting} levels deep`);
  return checkedBy(schema, data);
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => isDeeperThan(levels - 1, item));
}

/** A whole number from a path or a query. */
export function countIn(text: string): number;
export function countIn(text: string | undefined): number | undefined;
export function countIn(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (!/^\d{1,15}$/.test(text)) throw new InputError("A number in the address is not a whole number");
  return Number(text);
}
