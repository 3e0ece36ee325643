import { type Option, type Risk, type Summary, worded } from "../../core/descriptions.ts";
import { InputError, itemAt } from "../../core/errors.ts";
import type { RuleSet } from "../../core/rule-set.ts";
import type { Character, Unit } from "../../core/state.ts";
import type { Battle } from "../battle.ts";
import { Sight, UNKNOWN_UNIT } from "./secrets-filter.ts";
import type {
  CharacterDetail,
  CharacterView,
  OptionView,
  StrengthView,
  UnitDetail,
  UnitView,
  Viewer,
} from "./view-types.ts";

/** Each band reaches up to its share of full strength. */
const BANDS = [
  { share: 0, words: "spent" },
  { share: 0.25, words: "shattered" },
  { share: 0.5, words: "badly mauled" },
  { share: 0.75, words: "battered" },
  { share: 1, words: "strong" },
] as const;

export function unitView(rules: RuleSet, sight: Sight, unit: Unit): UnitView {
  const { id, side, x, y, altitude, status, profile } = unit;
  const known = sight.sees(id) === "shown";
  const shown = sight.strengthOf(id);
  const exact = shown === "exact";
  return {
    id,
    side,
    name: known ? profile.name : UNKNOWN_UNIT,
    symbol: known ? profile.symbol : "?",
    x,
    y,
    altitude,
    width: profile.width,
    status,
    visibility: known ? unit.visibility : "unknown",
    yours: sight.commands(id),
    headcount: exact ? profile.headcount : null,
    strength: shown === "withheld" ? null : strengthView(rules.strength(sight.state, id), exact),
    summary: exact ? summaryView(sight, id, rules.summary(sight.state, id)) : null,
  };
}

function strengthView(share: number, exact: boolean): StrengthView {
  const band = BANDS.find((each) => share <= each.share) ?? BANDS[4];
  return { share: exact ? share : band.share, words: band.words, exact };
}

function summaryView(sight: Sight, unit: number, { target, ...summary }: Summary): Summary {
  if (!sight.trusts(unit)) return { ...summary, order: "" };
  if (target === undefined) return summary;
  return sight.lists(target) ? { ...summary, target } : { ...summary, order: sight.isGm ? summary.order : "" };
}

export function characterView(sight: Sight, character: Character): CharacterView {
  const { id, name, unit } = character;
  return { id, name, unit, condition: sight.conditionOf(character), yours: sight.plays(id) };
}

/** Everything that a viewer may know of one unit and do with it, now or after an earlier entry. */
export function unitDetail(battle: Battle, viewer: Viewer, id: number, at = battle.revision): UnitDetail {
  const { rules, state } = battle.situationAt(at);
  const sight = new Sight(battle, viewer, state);
  // A hidden unit gets the same answer as one that never was.
  if (!sight.lists(id)) throw new InputError(`There is no unit ${id} in this battle`);
  const unit = itemAt(state.units, id);
  const live = state === battle.state && (sight.isGm || state.outcome === null);
  const characters = state.characters.filter((each) => each.unit === id && sight.listsCharacter(each));
  return {
    ...unitView(rules, sight, unit),
    sheet: sight.strengthOf(id) === "exact" ? rules.sheet(state, id) : null,
    options: live && sight.commands(id) ? optionViews(sight, rules.options(state, id)) : [],
    dials: sight.isGm ? rules.dials(state, id) : [],
    setup: sight.isGm ? unit.profile.setup : null,
    characters: characters.map((character) => characterDetail(rules, sight, character, live)),
  };
}

export function characterDetail(rules: RuleSet, sight: Sight, character: Character, live: boolean): CharacterDetail {
  const view = characterView(sight, character);
  const blank = { ...view, lines: [], wounds: [], risks: [], options: [], dials: [] };
  // To players the dead and the missing must look alike, and a sheet would tell them apart.
  if (!sight.isGm && (view.condition === "dead" || sight.strengthOf(character.unit) !== "exact")) return blank;
  const { lines, wounds, risks, options } = rules.characterSheet(sight.state, character.id);
  const chooses = live && view.yours && sight.state.outcome === null;
  return {
    ...blank,
    lines,
    wounds,
    risks: chooses ? risks.map((risk) => riskView(sight, risk)) : [],
    options: chooses ? optionViews(sight, options) : [],
    dials: sight.isGm ? rules.characterDials(sight.state, character.id) : [],
  };
}

function riskView(sight: Sight, { drawsOn = [], ...risk }: Risk): Risk {
  // The chances are read off a table, from which the enemy's figures could be worked back.
  if (!sight.knowsAll(drawsOn)) return { ...risk, death: 0, chances: [], working: "" };
  return sight.seesWorking(drawsOn) ? risk : { ...risk, working: "" };
}

function optionViews(sight: Sight, options: readonly Option[]): OptionView[] {
  const names = sight.names();
  return options
    .filter(({ target }) => target === undefined || sight.lists(target))
    .map((option) => ({
      ...option,
      text: option.target === undefined ? option.label : worded(option, names.unit(option.target)),
    }));
}
