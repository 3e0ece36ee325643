import type { ComponentType, ReactElement } from "react";
import { type Page, useRoute } from "./routes.ts";
import { ErrorBoundary, TopBar } from "./ui/index.ts";

const PAGES: Partial<Record<Page, ComponentType<{ name: string }>>> = {};

export function App(): ReactElement {
  const route = useRoute();
  const Shown = route.page === "home" ? undefined : PAGES[route.page];
  if (route.page === "home" || !Shown) return <TopBar title="Sandtable" />;
  return (
    <ErrorBoundary key={`${route.page}/${route.name}`}>
      <Shown name={route.name} />
    </ErrorBoundary>
  );
}
