import { join } from "node:path";
import { Hono } from "hono";
import { z } from "zod";
import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { mapping } from "../../core/setup/values.ts";
import { checkLibrary, EMPTY_LIBRARY, type Library } from "../../intake/library.ts";
import { parseYaml } from "../../intake/yaml/parse-yaml.ts";
import { textOf } from "../../node/disk/battle-file.ts";
import { type Shelf, writeWhole } from "../../node/disk/disk-files.ts";
import { versionOf } from "../folder/drafts.ts";
import { atMost, bodyOf, Refused } from "../refusals.ts";

const FILE = "troop-library.json";

export function libraryRoutes(shelf: Shelf): Hono {
  const stored = (): string =>
    shelf.find(FILE) ? textOf(shelf.read(FILE, LIMITS.scenarioBytes)) : JSON.stringify(EMPTY_LIBRARY);
  return new Hono()
    .get("/", (context) => {
      const text = stored();
      return context.json({ data: libraryIn(text), version: versionOf(text) });
    })
    .put("/", atMost(LIMITS.scenarioBytes), async (context) => {
      const { data, version } = await bodyOf(context, mapping({ data: z.unknown(), version: z.string() }));
      if (version !== versionOf(stored())) throw new Refused(409, "The troop library was changed in another tab");
      const text = `${JSON.stringify(checkLibrary(data), null, 2)}\n`;
      // What could not be opened again must not replace what can.
      if (Buffer.byteLength(text) > LIMITS.scenarioBytes) throw new Refused(413, "The troop library is full");
      libraryIn(text);
      writeWhole(join(shelf.path, FILE), text);
      return context.json({ version: versionOf(text) });
    });
}

function libraryIn(text: string): Library {
  try {
    return checkLibrary(parseYaml(text).data);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.problems.map((problem) => ({ ...problem, file: FILE })));
  }
}
