import { type ReactElement, useId } from "react";
import { isMapping } from "../../../core/setup.ts";
import { Button, IconButton } from "../../ui/index.ts";
import type { InputProps } from "./context.ts";
import type { SkillsEntry } from "./form.ts";
import { TextInput } from "./inputs.tsx";
import { NameInput } from "./name-input.tsx";
import { firstError, under } from "./remarks.ts";

const PERCENT = { type: "figure", key: "percent", label: "Percent" } as const;

export function SkillsInput({ entry, value, onChange, remarks }: InputProps<SkillsEntry>): ReactElement {
  const list = useId();
  const skills = Object.entries(isMapping(value) ? value : {});
  const names = skills.map(([name]) => name);
  const unused = entry.suggestions.filter((name) => !names.includes(name));
  const set = (next: [string, unknown][]): void => onChange(next.length > 0 ? Object.fromEntries(next) : undefined);
  return (
    <div className="form-list">
      {skills.map(([name, percent], index) => (
        <div key={index} className="form-skill">
          <NameInput
            label="Skill"
            list={list}
            noun="skill"
            value={name}
            taken={names.toSpliced(index, 1)}
            onChange={(renamed) => set(skills.with(index, [renamed, percent]))}
          />
          <TextInput
            entry={PERCENT}
            value={percent}
            remarks={under(remarks, name)}
            onChange={(next = "") => set(skills.with(index, [name, next]))}
          />
          <IconButton
            icon="close"
            size="small"
            label={`Remove ${name}`}
            onClick={() => set(skills.toSpliced(index, 1))}
          />
        </div>
      ))}
      <datalist id={list}>
        {unused.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <div className="field-error">{firstError(remarks.filter(({ path }) => path.length === 0))}</div>
      <div className="row">
        <Button
          size="small"
          icon="add"
          onClick={() => set([...skills, [unused[0] ?? `Skill ${skills.length + 1}`, 50]])}
        >
          Add skill
        </Button>
        <span className="field-help">{entry.help}</span>
      </div>
    </div>
  );
}
