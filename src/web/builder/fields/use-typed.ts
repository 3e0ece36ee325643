import { useState } from "react";

interface Typed {
  readonly value: string;
  readonly onChange: (text: string) => void;
  readonly onBlur: () => void;
}

/**
 * Keeps text as it was typed ("1.", "25") while a tidier value is stored (1, "25 m"). The stored value shows again
 * when the field is left, or when something else changes it. `store` gives what the field would then show.
 */
export function useTyped(stored: string, store: (text: string) => string): Typed {
  const [typed, setTyped] = useState<{ text: string; stored: string }>();
  return {
    value: typed?.stored === stored ? typed.text : stored,
    onChange: (text) => setTyped({ text, stored: store(text) }),
    onBlur: () => setTyped(undefined),
  };
}
