import { withQuery } from "./request.ts";

/** Whose eyes a battle is seen through. */
export type Source =
  /** The GM's: the battle's name. */
  | string
  /** The GM's preview of the shared screen, or of a seat by its id. */
  | { readonly name: string; readonly as: "screen" | number }
  /** Those of whoever holds a link. */
  | { readonly key: string };

export const keyOf = (source: Source): string | undefined =>
  typeof source !== "string" && "key" in source ? source.key : undefined;

/** The path of one of a battle's routes. */
export function routeOf(source: Source, route: string, query: Parameters<typeof withQuery>[1] = {}): string {
  if (typeof source === "string") return withQuery(`/battles/${encodeURIComponent(source)}/${route}`, query);
  return "key" in source
    ? withQuery(`/players/${route}`, query)
    : routeOf(source.name, route, { ...query, as: source.as });
}
