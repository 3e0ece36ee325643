import { type ComponentType, type ReactElement } from "react";
import { type Page, useRoute } from "./routes.ts";
import { ErrorBoundary, lazily } from "./ui/index.ts";

// Each page is loaded when it is first wanted, so that a player's phone never fetches the GM's tools.
const HomePage = lazily(() => import("./home/home-page.tsx"), "HomePage");
const PAGES: Partial<Record<Page, ComponentType<{ name: string }>>> = {
  scenario: lazily(() => import("./builder/muster-page.tsx"), "MusterPage"),
  battle: lazily(() => import("./play/play-page.tsx"), "PlayPage"),
};

export function App(): ReactElement {
  const route = useRoute();
  const Shown = route.page === "home" ? undefined : PAGES[route.page];
  return (
    <ErrorBoundary key={JSON.stringify(route)}>
      {route.page === "home" || !Shown ? <HomePage /> : <Shown name={route.name} />}
    </ErrorBoundary>
  );
}
