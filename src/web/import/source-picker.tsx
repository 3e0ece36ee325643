import { type ReactElement, useRef } from "react";
import type { RuleSet } from "../../core/rule-set.ts";
import { MAP_EXTENSIONS } from "../../intake/map-file.ts";
import { rosterFormat } from "../../rules/rosters.ts";
import { Button, Icon, TextArea } from "../ui/index.ts";
import { ExportMenu } from "./export-menu.tsx";
import type { Source } from "./use-reading.ts";

const EXTENSIONS = [".csv", ".tsv", ".txt", ".md", ".xlsx", ...MAP_EXTENSIONS];

interface SourcePickerProps {
  readonly rules: RuleSet;
  readonly source: Source;
  readonly onChange: (source: Source) => void;
}

export function SourcePicker({ rules, source, onChange }: SourcePickerProps): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const choose = (
    <>
      <Button icon="upload" onClick={() => picker.current?.click()}>
        {source === "" ? "Choose a file" : "Another file"}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        aria-label="File to import"
        accept={EXTENSIONS.join(",")}
        onChange={({ target }) => {
          if (target.files?.[0]) onChange(target.files[0]);
          // So that the same file may be chosen again once it is mended.
          target.value = "";
        }}
      />
    </>
  );
  if (typeof source !== "string") {
    return (
      <div className="row">
        <Icon name="book" />
        <b className="import-file grow truncate">{source.name}</b>
        <Button variant="quiet" onClick={() => onChange("")}>
          Paste text instead
        </Button>
        {choose}
      </div>
    );
  }
  const statBlock = rosterFormat(rules).readStatBlocks ? "a stat block, " : "";
  return (
    <>
      <TextArea
        label={`Paste ${statBlock}cells from a spreadsheet, or a list of names and counts`}
        className="import-text"
        rows={source === "" ? 9 : 4}
        wrap={source.includes("\t") ? "off" : "soft"}
        spellCheck={false}
        autoFocus
        value={source}
        onChange={onChange}
        onPaste={({ clipboardData }) => {
          // A spreadsheet offers a picture of its cells besides their text.
          if (clipboardData.files[0] && clipboardData.getData("text/plain") === "") onChange(clipboardData.files[0]);
        }}
      />
      {source === "" && (
        <div className="import-drop row">
          <p className="grow">
            <b>Or drop a file here.</b>{" "}
            <span className="soft">A roster as CSV, TSV or xlsx; a map as PNG, JPEG, WebP or Universal VTT.</span>
          </p>
          <ExportMenu rules={rules} />
          {choose}
        </div>
      )}
    </>
  );
}
