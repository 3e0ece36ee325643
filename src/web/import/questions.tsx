// What only the GM can settle about an import.
import type { ReactElement } from "react";
import type { ScenarioSetup } from "../../core/setup/setup.ts";
import { type Army, type Joining, someOf } from "../../intake/army/army.ts";
import { ChoiceField, Notice, Segmented, TextField } from "../ui/index.ts";
import type { Answers } from "./use-reading.ts";

interface QuestionsProps {
  readonly army: Army;
  readonly scenario: ScenarioSetup;
  readonly answers: Answers;
  readonly joining: Joining;
  readonly existing: readonly string[];
  readonly renamed: readonly string[];
  readonly onAnswers: (answers: Answers) => void;
  readonly onJoining: (joining: Joining) => void;
}

const ENCODINGS = [
  { value: "", label: "As detected" },
  { value: "windows-1252", label: "Western, from Windows" },
  { value: "macintosh", label: "Western, from a Mac" },
  { value: "windows-1250", label: "Central European" },
  { value: "windows-1251", label: "Cyrillic" },
  { value: "shift_jis", label: "Japanese" },
  { value: "utf-8", label: "UTF-8" },
];

export function Questions({
  army,
  scenario,
  answers,
  joining,
  existing,
  renamed,
  onAnswers,
  onJoining,
}: QuestionsProps): ReactElement {
  const { fill = {}, sheet = "", decimal, encoding } = answers;
  // A figure keeps its field once it is given, in the same place.
  const wanted = [...new Set([...army.remarks.flatMap(({ wants }) => wants ?? []), ...Object.keys(fill)])].sort();
  const vacant = scenario.sides.find(({ units }) => units.length === 0);
  const sides = scenario.sides.map(({ name }) => name);
  return (
    <>
      {existing.length > 0 && (
        <Segmented
          label={`Already in the scenario: ${someOf(existing)}`}
          value={joining.existing ?? "keep"}
          choices={[
            { value: "keep", label: "Keep as is" },
            { value: "replace", label: "Replace" },
            { value: "add", label: "Add again" },
          ]}
          help={joining.existing === "replace" && "Their places on the map and their orders stay."}
          onChange={(chosen) => onJoining({ ...joining, existing: chosen })}
        />
      )}
      {renamed.length > 0 && <Notice>No two units may share a name, so these come in as {someOf(renamed)}.</Notice>}
      <div className="import-questions">
        {army.units.some(({ side }) => side === undefined) && (
          <ChoiceField
            label="Side"
            value={joining.side ?? vacant?.name ?? ""}
            choices={vacant ? sides : [...sides, { value: "", label: "A new side" }]}
            onChange={(side) => onJoining({ ...joining, side: side || undefined })}
          />
        )}
        {army.sheets.length > 1 && (
          <ChoiceField
            label="Sheet"
            value={sheet}
            choices={[{ value: "", label: "Every roster" }, ...army.sheets]}
            onChange={(chosen) => onAnswers({ ...answers, columns: {}, sheet: chosen || undefined })}
          />
        )}
        {(decimal ?? army.remarks.some(({ message }) => message.includes("decimal mark"))) && (
          <ChoiceField
            label="Decimal mark"
            value={decimal ?? ""}
            choices={[
              { value: "", label: "Not sure" },
              { value: "point", label: "Point: 1,600.5" },
              { value: "comma", label: "Comma: 1.600,5" },
            ]}
            onChange={(chosen) => onAnswers({ ...answers, decimal: chosen || undefined })}
          />
        )}
        {(encoding ?? army.remarks.some(({ message }) => message.includes("another encoding"))) && (
          <ChoiceField
            label="Encoding"
            value={encoding ?? ""}
            choices={ENCODINGS}
            onChange={(chosen) => onAnswers({ ...answers, encoding: chosen || undefined })}
          />
        )}
        {wanted.map((column) => (
          <TextField
            key={column}
            label={column}
            placeholder="not given"
            value={fill[column] ?? ""}
            onChange={(text) => onAnswers({ ...answers, fill: { ...fill, [column]: text } })}
          />
        ))}
      </div>
    </>
  );
}
