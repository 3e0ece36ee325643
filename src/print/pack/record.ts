// What goes on a unit's record sheet, sorted by how it is set out.
import { characterDetail } from "../../battle/unit-views.ts";
import type { UnitView } from "../../battle/view-types.ts";
import type { Sheet, SheetLine, Summary, Track } from "../../core/descriptions.ts";
import { itemAt } from "../../core/errors.ts";
import { capitalized } from "../../core/prose.ts";
import type { RuleSet } from "../../core/rule-set.ts";
import { charactersWith } from "../../core/state.ts";
import { readScenario } from "../../intake/scenario.ts";
import type { Job } from "./job.ts";

export interface UnitRecord {
  /** Null on a blank sheet. */
  readonly unit: UnitView | null;
  readonly subtitle: string;
  /** Short values, set large. */
  readonly figures: readonly SheetLine[];
  readonly particulars: readonly SheetLine[];
  readonly arms: readonly SheetLine[];
  readonly tracks: readonly Track[];
  readonly characters: readonly SheetLine[];
}

const isShort = ({ value }: SheetLine): boolean =>
  /^[\d+−]/.test(value) && value.length <= 15 && !/\p{L}{3}/u.test(value);

function sorted({ lines }: Sheet, { ranges }: Summary): Pick<UnitRecord, "figures" | "particulars" | "arms"> {
  const isArm = (line: SheetLine): boolean =>
    !isShort(line) && (line.label.includes(": ") || ranges.some(({ name }) => name === line.label));
  const once = new Map(lines.map((line) => [`${line.label}\n${line.value}`, line]));
  // The counter in the sheet's corner shows the symbol.
  const shown = [...once.values()].filter(({ label }) => label !== "Symbol");
  return {
    figures: shown.filter(isShort),
    particulars: shown.filter((line) => !isShort(line) && !isArm(line)),
    arms: shown.filter(isArm),
  };
}

export function recordOf({ rules, sight, view }: Job, unit: UnitView, summary: Summary): UnitRecord {
  const { state } = sight;
  const sheet = rules.sheet(state, unit.id);
  const target = summary.target === undefined ? "" : ` → ${sight.names().unit(summary.target)}`;
  const notes = [
    itemAt(view.sides, unit.side).name,
    summary.order && summary.order + target,
    ...[unit.status, unit.visibility].filter((word) => word !== "active" && word !== "shown"),
    ...summary.tags,
  ];
  const characters = charactersWith(state, itemAt(state.units, unit.id)).map((character) => {
    const { name, condition, lines, wounds } = characterDetail(rules, sight, character, false);
    const facts = lines.map(({ label, value }) => `${label} ${value}`);
    const hurt = condition === "unhurt" ? [] : [capitalized([condition, ...wounds].join("; "))];
    return { label: name, value: [...facts, ...hurt].join(" · ") };
  });
  return {
    unit,
    subtitle: notes.filter(Boolean).join(" · "),
    ...sorted(sheet, summary),
    tracks: sheet.tracks,
    characters,
  };
}

/** A blank sheet has the lines that all the units of the game's starter scenario have, and room for more. */
export function blankRecord(rules: RuleSet): UnitRecord {
  const { state } = readScenario(rules.starter);
  const units = state.units.map(({ id }) => {
    const [sheet, summary] = [rules.sheet(state, id), rules.summary(state, id)];
    return { ...sorted(sheet, summary), tracks: sheet.tracks, ranges: summary.ranges };
  });
  const empty = (count: number): SheetLine[] => Array.from({ length: count }, () => ({ label: "", value: "" }));
  const common = (key: "figures" | "particulars"): SheetLine[] =>
    itemAt(units, 0)
      [key].filter(({ label }) => units.every((unit) => unit[key].some((line) => line.label === label)))
      .map(({ label }) => ({ label, value: "" }));
  const all = units.flatMap(({ tracks }) => tracks);
  const isAmmunition = ({ label }: Track): boolean =>
    units.some(({ ranges }) => ranges.some(({ name }) => label.startsWith(name)));
  const labels = new Set(all.filter((track) => !isAmmunition(track)).map(({ label }) => label));
  const tracks = [...labels].map((label): Track => {
    const [total = 0, ...others] = all.filter((track) => track.label === label).map((track) => track.total);
    return { label, total: others.length > 0 && others.every((other) => other === total) ? total : 0, used: 0 };
  });
  const ammunition = all.some(isAmmunition) ? empty(2).map(() => ({ label: "Ammunition", total: 0, used: 0 })) : [];
  return {
    unit: null,
    subtitle: "",
    figures: [...common("figures"), ...empty(2)],
    particulars: common("particulars"),
    arms: empty(3),
    tracks: [...tracks, ...ammunition],
    characters: empty(1),
  };
}
