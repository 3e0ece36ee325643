import { useEffect, useState } from "react";

const PATIENCE_MS = 1500;

/**
 * A value that the user has changed and the page has yet to hand back, as when a server must answer first. The change
 * shows meanwhile, so that nothing springs back; if it was refused, it lapses.
 */
export function useAhead<T>(given: T): [T, (changed: T) => void] {
  const [ahead, setAhead] = useState<{ value: T; of: string }>();
  useEffect(() => {
    const timer = ahead && setTimeout(() => setAhead(undefined), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [ahead]);
  const waiting = ahead && ahead.of === JSON.stringify(given);
  // Dropped at once when the answer comes, or an undo would bring the change back.
  if (ahead && !waiting) setAhead(undefined);
  return [waiting ? ahead.value : given, (value) => setAhead({ value, of: JSON.stringify(given) })];
}
