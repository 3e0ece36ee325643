// The two guards on everything that a button or a form sends.
import { useRef, useState } from "react";

/**
 * Whether the form around an element shows only what it holds. A field that cannot be read keeps its last good value,
 * which is not what the user sees, so the first such field takes the focus and nothing may be sent.
 */
export function isSendable(element: Element): boolean {
  const wrong = element.closest("form")?.querySelector<HTMLElement>("[aria-invalid=true]:enabled");
  wrong?.focus();
  return !wrong;
}

/** Runs one action at a time. One that returns a promise is under way until that settles. */
export function useOneAtATime(): readonly [run: (action: () => unknown) => void, busy: boolean] {
  // State alone would let in a second event that comes before the next render.
  const underWay = useRef(false);
  const [busy, setBusy] = useState(false);
  const mark = (now: boolean): void => {
    underWay.current = now;
    setBusy(now);
  };
  const run = (action: () => unknown): void => {
    if (underWay.current) return;
    const result = action();
    if (!(result instanceof Promise)) return;
    mark(true);
    void result.finally(() => mark(false));
  };
  return [run, busy];
}
