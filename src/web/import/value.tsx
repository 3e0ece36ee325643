import { type ReactElement, useState } from "react";

interface ValueProps {
  /** Whose figure it is, and which. */
  readonly label: string;
  readonly text: string | undefined;
  /** Absent if it cannot be changed. */
  readonly onChange: ((text: string) => void) | undefined;
}

/** A figure that becomes a field when it is pressed. */
export function Value({ label, text, onChange }: ValueProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const shown = text ?? <em className="import-lack">missing</em>;
  if (!onChange) return <span>{shown}</span>;
  if (typed === undefined) {
    return (
      <button type="button" className="import-value" title={`Change ${label}`} onClick={() => setTyped(text ?? "")}>
        {shown}
      </button>
    );
  }
  const finish = (): void => {
    setTyped(undefined);
    if (typed !== (text ?? "")) onChange(typed);
  };
  return (
    <input
      className="input import-typing"
      aria-label={label}
      autoFocus
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
      onFocus={({ target }) => target.select()}
      onBlur={finish}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== "Escape") return;
        // Either would otherwise close the dialog.
        event.preventDefault();
        event.stopPropagation();
        if (event.key === "Enter") finish();
        else setTyped(undefined);
      }}
    />
  );
}
