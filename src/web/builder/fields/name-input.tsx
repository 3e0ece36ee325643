import type { ReactElement } from "react";
import { TextField } from "../../ui/index.ts";
import { useTyped } from "./use-typed.ts";

interface NameInputProps {
  readonly label: string;
  readonly noun: string;
  readonly value: string;
  readonly taken: readonly string[];
  readonly onChange: (name: string) => void;
  readonly error?: string | undefined;
  readonly hideLabel?: boolean;
  readonly className?: string;
  readonly list?: string;
}

/** A name that others refer to. One that is empty or taken is never reported, so no reference goes astray mid-word. */
export function NameInput({ noun, value, taken, onChange, error, ...field }: NameInputProps): ReactElement {
  const faultIn = (text: string): string | undefined => {
    const name = text.trim().toLowerCase();
    if (name === "") return `A ${noun} needs a name`;
    return taken.some((other) => other.toLowerCase() === name) ? `Another ${noun} has this name` : undefined;
  };
  const typed = useTyped(value, (text) => {
    if (faultIn(text)) return value;
    onChange(text.trim());
    return text.trim();
  });
  return <TextField {...field} {...typed} spellCheck={false} error={faultIn(typed.value) ?? error} />;
}
