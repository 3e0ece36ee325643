import { expect, test } from "vitest";
import { titleAmong } from "./titles.ts";

test.each([
  ["Ford", ["ford.battle", "ford.yaml"], ["Ford", "Ford"]],
  ["Ford", ["ford-3.battle", "ford.battle"], ["Ford, no. 3", "Ford, no. 1"]],
  ["Hill 203", ["hill-203.battle", "hill-203-2.battle"], ["Hill 203, no. 1", "Hill 203, no. 2"]],
  ["Ford", ["monday.battle", "friday.battle"], ["Ford (monday.battle)", "Ford (friday.battle)"]],
])("files titled %s and named %j are told apart", (title, names, titles) => {
  const files = names.map((name) => ({ name, title, kind: name.endsWith(".yaml") ? "scenario" : "battle" }) as const);
  expect(files.map((file) => titleAmong(file, files))).toEqual(titles);
});
