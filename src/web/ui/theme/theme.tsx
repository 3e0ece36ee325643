import { type ReactElement, useState } from "react";
import { store, stored } from "../../stored.ts";
import { IconButton } from "../forms/button.tsx";

const KEY = "sandtable.theme";
const systemIsDark = (): MediaQueryList => matchMedia("(prefers-color-scheme: dark)");

function wantsDark(): boolean {
  const chosen = stored(KEY);
  return chosen === null ? systemIsDark().matches : chosen === "dark";
}

function paint(): void {
  document.documentElement.dataset["theme"] = wantsDark() ? "dark" : "light";
}

/** Follows the system until the user chooses. */
export function startTheme(): void {
  paint();
  systemIsDark().addEventListener("change", paint);
}

export function ThemeButton(): ReactElement {
  const [dark, setDark] = useState(wantsDark);
  const toggle = (): void => {
    store(KEY, wantsDark() ? "light" : "dark");
    paint();
    setDark(wantsDark());
  };
  return <IconButton icon={dark ? "sun" : "moon"} label={dark ? "Light theme" : "Dark theme"} onClick={toggle} />;
}
