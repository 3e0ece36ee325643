import { useSyncExternalStore } from "react";

const PAGES = ["scenario", "battle", "screen", "seat"] as const;

/** A page that shows one file of the folder. */
export type Page = (typeof PAGES)[number];

export type Route = { readonly page: "home" } | { readonly page: Page; readonly name: string };

export const HOME = "#/";

export function hrefOf(page: Page, name: string): string {
  return `#/${page}/${encodeURIComponent(name)}`;
}

export function goTo(page: Page, name: string): void {
  location.hash = hrefOf(page, name);
}

/** Anything that names no page is home. What follows a `?` is the page's own business. */
function routeOf(hash: string): Route {
  const [, first, name] = hash.replace(/\?.*/, "").split("/");
  const page = PAGES.find((known) => known === first);
  try {
    return page && name ? { page, name: decodeURIComponent(name) } : { page: "home" };
  } catch {
    return { page: "home" };
  }
}

function onHashChange(notify: () => void): () => void {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

export function useRoute(): Route {
  return routeOf(useSyncExternalStore(onHashChange, () => location.hash));
}
