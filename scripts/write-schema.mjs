import { writeFileSync } from "node:fs";
import { scenarioJsonSchema } from "../dist/intake/scenario/json-schema.js";

writeFileSync("dist/scenario.schema.json", `${JSON.stringify(scenarioJsonSchema(), null, 2)}\n`);
