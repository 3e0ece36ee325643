import { join } from "node:path";
import { Hono } from "hono";
import { z } from "zod";
import { schemaProblems } from "../intake/problems.ts";
import { InputError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { mapping } from "../core/values.ts";
import { parseYaml } from "../intake/yaml.ts";
import { textOf } from "../node/battle-file.ts";
import { type Shelf, writeWhole } from "../node/shelf.ts";
import { versionOf } from "./drafts.ts";
import { atMost, bodyOf, Refused } from "./refusals.ts";

const FILE = "troop-library.json";
const EMPTY = JSON.stringify({ format: 1, troops: [] });

const librarySchema = mapping({
  format: z.literal(1),
  troops: z.array(mapping({ rules: z.string(), troop: z.record(z.string(), z.unknown()) })),
});

export function libraryRoutes(shelf: Shelf): Hono {
  const stored = (): string => (shelf.find(FILE) ? textOf(shelf.read(FILE, LIMITS.scenarioBytes)) : EMPTY);
  return new Hono()
    .get("/", (context) => {
      const text = stored();
      const { data } = parseYaml(text, FILE);
      const problems = schemaProblems(librarySchema, data).map((problem) => ({ ...problem, file: FILE }));
      if (problems.length > 0) throw new InputError(problems);
      return context.json({ data, version: versionOf(text) });
    })
    .put("/", atMost(LIMITS.scenarioBytes), async (context) => {
      const { data, version } = await bodyOf(context, mapping({ data: librarySchema, version: z.string() }));
      if (version !== versionOf(stored())) throw new Refused(409, "The troop library was changed in another tab");
      const text = `${JSON.stringify(data, null, 2)}\n`;
      if (Buffer.byteLength(text) > LIMITS.scenarioBytes) throw new Refused(413, "The troop library is full");
      // What could not be opened again must not replace what can.
      parseYaml(text);
      writeWhole(join(shelf.path, FILE), text);
      return context.json({ version: versionOf(text) });
    });
}
