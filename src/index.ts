// Whatever is exported here is promised to keep working. Nothing here may import Node.
export { type FightOptions, type Fought, fight } from "./battle/fight.ts";
export { type Result, result, sheets, type UnitSheet } from "./battle/results.ts";
export { InputError, type Problem } from "./core/errors.ts";
export type { Situation } from "./core/rule-set.ts";
export { checkScenario, readScenario, type Scenario, warnings } from "./intake/scenario.ts";
