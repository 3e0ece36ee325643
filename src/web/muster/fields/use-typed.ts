import { useState } from "react";

interface Typed {
  readonly value: string;
  readonly onChange: (text: string) => void;
  readonly onBlur: () => void;
}

/**
 * Keeps text as it was typed ("1.", "25") whatever is stored for it (1, "25 m", or nothing for a usual value). The
 * stored value shows again when the field is left, or when something else changes it. `store` is told which keystroke
 * is the first since then.
 */
export function useTyped(stored: string, store: (text: string, isFirst: boolean) => void): Typed {
  const [typed, setTyped] = useState<{ text: string; stored?: string }>();
  // What a keystroke stored arrives in the same render as the keystroke.
  if (typed && typed.stored === undefined) setTyped({ ...typed, stored });
  else if (typed && typed.stored !== stored) setTyped(undefined);
  return {
    value: typed?.text ?? stored,
    onChange: (text) => {
      setTyped({ text });
      store(text, typed === undefined);
    },
    onBlur: () => setTyped(undefined),
  };
}
