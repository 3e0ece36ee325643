import { itemAt } from "../../core/errors.ts";
import type { RuleSet } from "../../core/rule-set.ts";
import { aftermath, toll } from "./aftermath.ts";
import { carryOver, RECOVERIES } from "./carry-over.ts";
import { type Command, commandSchema } from "./commands.ts";
import { strength } from "./defense.ts";
import { characterDials, dials, setCharacterDial, setDial } from "./dials.ts";
import type { Event } from "./events.ts";
import { enlist, open, refit, settle } from "./muster.ts";
import { narrate, TURN_NAME } from "./wording.ts";
import { odds } from "./odds.ts";
import { options } from "./options.ts";
import { apply, check } from "./play.ts";
import { reference } from "./reference.ts";
import { resume } from "./round.ts";
import { PRESETS, RULINGS } from "./rulings.ts";
import { conditionsSchema, scenarioSchema, unitSchema } from "./schema.ts";
import { sheet } from "./sheet.ts";
import { STARTER } from "./starter.ts";
import { clone, type State } from "./state.ts";
import { characterSheet, step, summary } from "./summary.ts";
import { allowance, lookOf, marchesOf, slowsControl, TERRAIN_KINDS } from "./terrain.ts";
import { upgrades } from "./upgrades.ts";
import { certainty, warnings } from "./warnings.ts";

export const palladium: RuleSet<State, Command, Event> = {
  id: "palladium",
  name: "Rifts (Palladium)",
  credit: "The Universal Battle System for Rifts, by a fan whom its text does not name. Sandtable is unofficial.",
  version: 2,
  upgrades,
  turnName: TURN_NAME,
  starter: STARTER,
  scenarioSchema,
  conditionsSchema,
  unitSchema,
  ordersNamingUnits: ["attack"],
  rulings: RULINGS,
  presets: PRESETS,
  terrainKinds: TERRAIN_KINDS,
  conditionControls: [
    {
      key: "light",
      label: "Light",
      help: "For the story: these rules give darkness no effect.",
      type: "choice",
      value: "day",
      choices: ["day", "dark"],
    },
    { key: "weather.name", label: "Weather", type: "text", value: "Clear" },
    slowsControl(0, "weather.slows", "Speed lost to weather (%)"),
  ],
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
  strength: (state, unit) => strength(state, itemAt(state.units, unit)),
  toll,

  step,
  options,
  summary,
  sheet,
  characterSheet,
  mobility: (state, id) => {
    const unit = itemAt(state.units, id);
    return { marches: marchesOf(state, unit.profile), allowance: allowance(state, unit) };
  },
  lookOf,
  odds,
  aftermath,
  warnings,
  certainty,
  reference,
  narrate,
};
