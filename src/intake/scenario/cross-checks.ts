// Checks that span a scenario. They read it unchecked, so that their findings come with every other error.
import type { Problem } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { sum } from "../../core/util/numbers.ts";
import { figure, quoted } from "../../core/util/prose.ts";
import type { RuleSet } from "../../core/rule-set.ts";
import { sameWord, suggestion } from "../../core/util/suggest.ts";
import { type Path, problemAt } from "../problems.ts";
import { valueAt } from "../../core/setup/setup.ts";

interface Found {
  readonly path: Path;
  readonly data: unknown;
}

function itemsAt({ path, data }: Found, key: string): Found[] {
  const list = valueAt(data, key);
  return Array.isArray(list) ? list.map((item: unknown, index) => ({ path: [...path, key, index], data: item })) : [];
}

function textAt(data: unknown, key: string): string | undefined {
  const value = valueAt(data, key);
  return typeof value === "string" || typeof value === "number" ? String(value).trim() : undefined;
}

const unitsIn = (data: unknown): Found[] =>
  itemsAt({ path: [], data }, "sides").flatMap((side) => itemsAt(side, "units"));

/** Sizes that are refused before anything else is read. */
export function sizeProblems(data: unknown): Problem[] {
  const terrain = itemsAt({ path: [], data }, "terrain");
  const points = sum(terrain, (feature) => itemsAt(feature, "area").length + itemsAt(feature, "path").length);
  const past = (key: string, count: number, limit: number, what: string): Problem[] =>
    count > limit ? [problemAt([key], `${figure(count)} ${what} is past the limit of ${figure(limit)}`)] : [];
  return [
    ...past("sides", unitsIn(data).length, LIMITS.units, "units"),
    ...past("terrain", points, LIMITS.terrainPoints, "points"),
  ];
}

export function nameProblems(data: unknown, rules: RuleSet): Problem[] {
  const units = unitsIn(data);
  const names = units.flatMap((unit) => textAt(unit.data, "name") ?? []);
  const orders = units.flatMap((unit) =>
    orderProblems(unit.data, names, rules).map((problem) => ({
      ...problem,
      path: [...unit.path, ...(problem.path ?? [])],
    })),
  );
  return [...repeatedNames(itemsAt({ path: [], data }, "sides"), "side"), ...repeatedNames(units, "unit"), ...orders];
}

/** What is wrong with the units that a unit's order names. */
export function orderProblems(unit: unknown, names: readonly string[], rules: RuleSet): Problem[] {
  return rules.ordersNamingUnits.flatMap((key) => {
    const target = textAt(valueAt(unit, "order"), key);
    if (target === undefined) return [];
    const meant = sameWord(target, names);
    if (meant === undefined)
      return problemAt(["order", key], `no unit is called ${quoted(target)}: ${suggestion(target, names)}`);
    return meant === textAt(unit, "name") ? problemAt(["order", key], "must name another unit, not this one") : [];
  });
}

function repeatedNames(items: readonly Found[], what: string): Problem[] {
  const seen = new Set<string>();
  return items.flatMap(({ path, data }) => {
    const name = textAt(data, "name");
    if (name === undefined) return [];
    const repeated = seen.has(name.toLowerCase());
    seen.add(name.toLowerCase());
    return repeated
      ? problemAt([...path, "name"], `another ${what} is already called ${quoted(name)}: number them`)
      : [];
  });
}
