import type { RuleSet } from "../../core/rule-set.ts";
import { aftermath, carryOver, RECOVERIES, strength, toll } from "./aftermath.ts";
import { characterSheet } from "./character-sheet.ts";
import { apply, type Command, check, commandSchema } from "./commands.ts";
import { CONDITION_CONTROLS, characterDials, dials, setCharacterDial, setDial } from "./dials.ts";
import type { Event } from "./events.ts";
import { allowance } from "./movement.ts";
import { enlist, open, refit, settle } from "./muster.ts";
import { odds } from "./odds.ts";
import { reference } from "./reference.ts";
import { PRESETS, RULINGS } from "./rulings.ts";
import { conditionsSchema, ORDERS_NAMING_UNITS, scenarioSchema, unitSchema } from "./schema.ts";
import { sheet, summary } from "./sheet.ts";
import { STARTER } from "./starter.ts";
import { clone, type State, unitOf } from "./state.ts";
import { options, step } from "./step.ts";
import { lookOf, marchesOf } from "./terrain.ts";
import { TERRAIN_KINDS } from "./terrain-table.ts";
import { resume } from "./turn.ts";
import { UPGRADES } from "./upgrades.ts";
import { warnings } from "./warnings.ts";
import { narrate } from "./wording.ts";

export const timelords: RuleSet<State, Command, Event> = {
  id: "timelords",
  name: "TimeLords",
  credit:
    "Large Scale Combat by I. Marc Carlson (1994), after Greg Porter's TimeLords (BTRC). Sandtable is unofficial.",
  version: 2,
  upgrades: UPGRADES,
  turnName: "Turn",
  starter: STARTER,
  scenarioSchema,
  conditionsSchema,
  unitSchema,
  ordersNamingUnits: ORDERS_NAMING_UNITS,
  rulings: RULINGS,
  presets: PRESETS,
  terrainKinds: TERRAIN_KINDS,
  conditionControls: CONDITION_CONTROLS,
  recoveries: RECOVERIES,

  settle,
  open,
  enlist,
  refit,
  carryOver,

  commandSchema,
  clone,
  check,
  apply,
  resume,
  dials,
  setDial,
  characterDials,
  setCharacterDial,
  strength,
  toll,

  step,
  options,
  summary,
  sheet,
  characterSheet,
  mobility: (state, id) => ({
    marches: marchesOf(state, unitOf(state, id)),
    allowance: allowance(state, unitOf(state, id)),
  }),
  lookOf,
  odds,
  aftermath,
  warnings,
  certainty: () => undefined,
  reference,
  narrate,
};
