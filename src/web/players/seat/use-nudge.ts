import { useEffect } from "react";

const BUZZ = [120, 80, 120];

/** Tells a player who is looking elsewhere that the table waits for them. */
export function useNudge(isAwaited: boolean): void {
  useEffect(() => {
    if (!isAwaited) return undefined;
    const { title } = document;
    document.title = `Your turn! ${title}`;
    // An iPhone cannot vibrate, and no phone will before its first touch.
    if ("vibrate" in navigator && navigator.userActivation.hasBeenActive) navigator.vibrate(BUZZ);
    return () => void (document.title = title);
  }, [isAwaited]);
}
