import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { writeYaml } from "./write-yaml.ts";

test("any data reads back as it was", () => {
  const lookalikes = fc.constantFrom(
    "No",
    "null",
    "1e3",
    "0x1F",
    "1 000",
    "3D6 M.D.",
    "a: b",
    "a #b",
    "a ",
    "- a",
    "007",
    `5'9"`,
  );
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 3, stringUnit: "grapheme" }),
    fc.array(fc.oneof(lookalikes, fc.string())),
  );
  fc.assert(
    fc.property(value, (any) => {
      const data = JSON.parse(JSON.stringify({ any }));
      expect(parse(writeYaml(data))).toEqual(data);
    }),
    { numRuns: 500 },
  );
});
