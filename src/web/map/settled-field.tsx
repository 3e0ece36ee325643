import { type ReactElement, useState } from "react";
import type { z } from "zod";
import { type FieldProps, TextField } from "../ui/forms/fields.tsx";

interface Props extends FieldProps {
  readonly value: string;
  readonly placeholder?: string;
  /** What it must be, unless it is empty. */
  readonly schema: z.ZodType;
  readonly onChange: (text: string) => void;
}

/** Reports on Enter or on leaving, and only what checks. In a battle each report is an entry in the journal. */
export function SettledField({ value, schema, onChange, ...field }: Props): ReactElement {
  const [draft, setDraft] = useState<{ text: string; error?: string | undefined }>();
  const settle = (): void => {
    if (!draft) return;
    const text = draft.text.trim();
    const error = text === "" ? undefined : schema.safeParse(text).error?.issues[0]?.message;
    setDraft(error ? { ...draft, error } : undefined);
    if (!error && text !== value) onChange(text);
  };
  return (
    <TextField
      {...field}
      value={draft?.text ?? value}
      error={draft?.error}
      onChange={(text) => setDraft({ text })}
      onBlur={settle}
      onKeyDown={({ key }) => key === "Enter" && settle()}
    />
  );
}
