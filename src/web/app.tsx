import { type ComponentType, lazy, type ReactElement } from "react";
import { type Page, useRoute } from "./routes.ts";
import { ErrorBoundary } from "./ui/index.ts";

// Each page is loaded when it is first wanted, so that a player's phone never fetches the GM's tools.
const HomePage = lazy(async () => ({ default: (await import("./home/home-page.tsx")).HomePage }));
const PAGES: Partial<Record<Page, ComponentType<{ name: string }>>> = {};

export function App(): ReactElement {
  const route = useRoute();
  const Shown = route.page === "home" ? undefined : PAGES[route.page];
  return (
    <ErrorBoundary key={JSON.stringify(route)}>
      {route.page === "home" || !Shown ? <HomePage /> : <Shown name={route.name} />}
    </ErrorBoundary>
  );
}
