import { expect, test } from "vitest";
import { Words } from "./words.ts";

const NAMES = ["North 1", "North 12", "North 120", "Line company", "2nd Foot", "Levy"].map(
  (name) => [name, name] as const,
);

test.each([
  ["levy status fled", "Levy", "status fled"],
  ["LINE 3", "Line company", "3"],
  ["north1 2", "North 1", "2"],
  ["North 1 2", "North 1", "2"],
  ["North 12 0,5", "North 12", "0,5"],
  ["North 1, 2nd Foot", "North 1", "2nd Foot"],
  ['"Line company" hold', "Line company", "hold"],
])("%s names %s", (line, name, rest) => {
  const words = new Words(line);
  expect([words.one("unit", NAMES), words.rest("more")]).toEqual([name, rest]);
});

test.each([
  ["nor", '"nor" could be North 1, North 12 and North 120'],
  ["Lvey", '"Lvey" is no unit: did you mean Levy?'],
  ["", "Which unit?"],
])("%j is refused, not guessed at", (line, message) => {
  expect(() => new Words(line).one("unit", NAMES)).toThrow(message);
});

test.each(["-20,3.5", "-20, 3.5", "-20 3.5", "[-20, 3.5]"])("%s is a point", (line) => {
  expect(new Words(line).point()).toEqual([-20, 3.5]);
});
