// What the GM may do over the rules' heads. Each changes a copy of the state and says what it did.
import { fieldFor } from "../core/deployment.ts";
import { InputError } from "../core/errors.ts";
import type { BattleEvent, CommonEvent } from "../core/events.ts";
import { isWithin } from "../core/geometry.ts";
import { counted } from "../core/prose.ts";
import type { RuleSet } from "../core/rule-set.ts";
import type { State } from "../core/state.ts";
import { witnessed } from "./asking-table.ts";
import { changesBetween } from "../core/changes.ts";
import type { Override } from "./commands.ts";
import { resume, setConditions } from "./conditions.ts";
import { dialSetting } from "./dials.ts";
import type { Pending, Remark, Subject } from "./entries.ts";
import { knownCharacter, knownSide, knownUnit } from "./known.ts";
import { labelFor, type Plan, takenUp } from "./moves.ts";
import { addUnits, editUnit } from "./recruits.ts";
import type { Position } from "./steps.ts";

type Done = readonly [label: string, events: readonly (Remark | CommonEvent)[]];

const secretly = (text: string, about: Partial<Subject> = {}): Remark => ({ kind: "gm", ...about, text, secret: true });
const openly = (text: string, about: Partial<Subject> = {}): Remark => ({ kind: "gm", ...about, text });

const SEEN_AS = { shown: "showed {name}", unknown: "made {name} an unknown counter", hidden: "hid {name}" } as const;

export function planOverride(position: Position, pending: Pending | undefined, override: Override): Plan {
  const { rules, state } = position;
  const draft = rules.clone(state);
  const [label, done] = apply(rules, draft, override);
  const note = "note" in override ? override.note?.trim() : undefined;
  const events: BattleEvent[] = [...done, ...(note ? [secretly(`Note: ${note}`)] : [])];
  const deed = { events: events.map((event) => witnessed(draft, event)), changes: changesBetween(state, draft) };
  return { label, deeds: [deed, ...takenUp(position, draft, pending)] };
}

function apply(rules: RuleSet, state: State, override: Override): Done {
  switch (override.kind) {
    case "dial": {
      const { id: unit } = knownUnit(state, override.unit);
      const [key, value, words] = dialSetting(rules.dials(state, unit), override);
      rules.setDial(state, unit, key, value);
      return [labelFor(state, { unit }, words), [secretly(`The GM changed {name}. ${words}.`, { unit })]];
    }
    case "character-dial": {
      const { id: character } = knownCharacter(state, override.character);
      const [key, value, words] = dialSetting(rules.characterDials(state, character), override);
      rules.setCharacterDial(state, character, key, value);
      return [labelFor(state, { character }, words), [secretly(`The GM changed {name}. ${words}.`, { character })]];
    }
    case "edit": {
      const { unit, setup } = override;
      editUnit(rules, state, knownUnit(state, unit), setup);
      return [labelFor(state, { unit }, "Edit"), [secretly("The GM edited {name}.", { unit })]];
    }
    case "place":
      return forUnits(state, "Place", place(state, override.places));
    case "reinforce": {
      const { name } = knownSide(state, override.side);
      const added = addUnits(rules, state, override.side, override.units);
      const events = added.map(({ id }) => openly(`{name} joined the battle for ${name}.`, { unit: id }));
      return forUnits(state, "Reinforce", events);
    }
    case "remove": {
      const units = [...new Set(override.units)].map((id) => knownUnit(state, id));
      for (const unit of units) unit.status = "removed";
      const events = units.map(({ id }) => openly("{name} left the battle.", { unit: id }));
      return forUnits(state, "Remove", events);
    }
    case "visibility": {
      const { units, visibility } = override;
      const events = [...new Set(units)].map((id): Remark | CommonEvent => {
        const unit = knownUnit(state, id);
        const revealed = unit.visibility === "hidden" && visibility !== "hidden";
        unit.visibility = visibility;
        return revealed ? { kind: "revealed", unit: id } : secretly(`The GM ${SEEN_AS[visibility]}.`, { unit: id });
      });
      return forUnits(state, `Make ${visibility}`, events);
    }
    case "conditions": {
      // Anyone can see that night has fallen. Notes and rulings are the GM's own business.
      const plain = Object.keys(override.set).every((key) => rules.conditionControls.some((each) => each.key === key));
      const text = `The GM changed ${setConditions(rules, state, override.set)}.`;
      return ["Change the conditions", [plain ? openly(text) : secretly(text)]];
    }
    case "note":
      return ["Note", [override.public ? openly(override.text) : secretly(`Note: ${override.text}`)]];
    case "end": {
      if (state.outcome !== null) throw new InputError("The battle is already over");
      if (override.winner !== null) knownSide(state, override.winner);
      state.outcome = { kind: "called", winner: override.winner };
      return ["End the battle", [{ kind: "ended", outcome: state.outcome, turn: state.turn }]];
    }
    case "resume":
      resume(rules, state);
      return ["Resume the battle", [openly("The battle went on.")]];
  }
}

function forUnits(state: State, verb: string, events: Done[1]): Done {
  const [only] = events;
  const one = events.length === 1 && only !== undefined && "unit" in only;
  return [one ? labelFor(state, only, verb) : `${verb}: ${counted(events.length, "unit")}`, events];
}

function place(state: State, places: Extract<Override, { kind: "place" }>["places"]): Remark[] {
  const remarks = places.map(({ unit: id, at: [x, y], altitude }) => {
    const unit = knownUnit(state, id);
    Object.assign(unit, { x, y, altitude: altitude ?? unit.altitude });
    return secretly(`The GM placed {name} at ${Math.round(x)}, ${Math.round(y)}.`, { unit: id });
  });
  const { field, terrain } = state.setting;
  const outside = places.filter(({ at }) => !isWithin(field, ...at)).map(({ unit }) => knownUnit(state, unit));
  if (outside.length > 0) state.setting = { ...state.setting, field: fieldFor(outside, terrain, field) };
  return remarks;
}
