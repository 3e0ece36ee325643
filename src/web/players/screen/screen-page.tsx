import type { ReactElement } from "react";
import { useBattle } from "../../api/battle.ts";
import { Joined, OutOfTouch } from "../joined.tsx";
import { Screen } from "./screen.tsx";

/** `name` is the shared screen's key or, in the GM's own browser, a battle's file name. Only a file name has a dot. */
export function ScreenPage({ name }: { name: string }): ReactElement {
  const battle = useBattle(name.includes(".") ? { name, as: "screen" } : { key: name });
  return (
    <Joined battle={battle}>
      {(view) => (
        <main className="screen-page">
          <title>{`${view.title} · Shared screen`}</title>
          <Screen view={view} picture={battle.picture}>
            <OutOfTouch battle={battle} />
          </Screen>
        </main>
      )}
    </Joined>
  );
}
