import type { StatBlock } from "../../core/setup/roster.ts";
import type { UnitSetup, Written } from "../../core/setup/setup.ts";
import type { ArmyUnit } from "../army/army.ts";
import { faultsIn } from "./check.ts";
import { COUNT, UNIT } from "./columns.ts";
import { fillIn, nameKey, type Part } from "./parts.ts";
import type { TableReading } from "./tables.ts";

/** A unit for each stat block in the text, if it holds any. What one lacks is left out and flagged. */
export function readStatBlocks(text: string, reading: TableReading): ArmyUnit[] {
  const given: Part = {};
  fillIn(given, "group", reading.fills);
  const seen = new Map<string, number>();
  const blocks = reading.format.readStatBlocks?.(text, given) ?? [];
  return blocks.map((block) => {
    const name = (reading.fills.get(UNIT) as string | undefined) ?? block.name;
    const times = (seen.get(nameKey(name)) ?? 0) + 1;
    seen.set(nameKey(name), times);
    return {
      side: undefined,
      unit: unitOf({ ...block, name: times > 1 ? `${name} ${times}` : name }, blocks.length > 1, reading),
    };
  });
}

function unitOf(
  { name, troop, remarks: found }: StatBlock,
  several: boolean,
  { rules, format, fills, remarks }: TableReading,
): UnitSetup {
  const group: Part = { name, count: fills.get(COUNT) ?? 1, ...structuredClone(troop) };
  const unit: Part = { name };
  fillIn(unit, "unit", fills);
  fillIn(group, "group", fills);
  for (const { key } of format.arms) for (const arm of [group[key] ?? []].flat()) fillIn(arm as Part, key, fills);
  unit.troops = [group];

  const filled = new Set([...fills.keys()].map(({ title }) => title));
  for (const remark of found) {
    if (!filled.has(remark.wants ?? ""))
      remarks.add({ ...remark, message: several ? `${name}: ${remark.message}` : remark.message });
  }
  if (!fills.has(COUNT))
    remarks.add({ kind: "note", message: "A stat block describes one, so the count is 1", wants: COUNT.title });
  for (const { part, column, absent, message } of faultsIn(unit, rules, format)) {
    // The stat block's reader has said what is missing, in its own terms.
    if (absent || (!column && found.some(({ kind }) => kind === "missing"))) continue;
    const whose = part === group || part === unit ? name : `${name}, ${String((part as Written).name)}`;
    const wrongFill = column !== undefined && fills.has(column);
    remarks.add({
      kind: wrongFill ? "error" : "missing",
      message: `${whose}: ${column ? `${column.title}: ` : ""}${message}`,
    });
  }
  return unit as UnitSetup;
}
