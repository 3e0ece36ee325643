import { type UnitSetup, withKey, type Written } from "../../../core/setup.ts";
import { sameWord } from "../../../core/suggest.ts";
import { DOCTRINES, type Doctrine } from "../../../rules/palladium/state.ts";
import { COUNTER, characters, FIELD, SECRECY, smallPrint, WEATHER, words } from "../common-fields.ts";
import { type Choice, choice, type GameForm, more, notes, section, text } from "../fields/form.ts";
import { mappingsIn, shown } from "../fields/written.ts";
import { losses, TROOP } from "./troop.ts";

const DOCTRINE_HELP: Record<Doctrine, string> = {
  advance: "Goes for the nearest enemy.",
  defend: "Stays put, and attacks what is in range.",
  cautious: "Advances, but retreats below half strength.",
  skirmish: "Backs away from an enemy that it outranges.",
};

const groupNames = (unit: Written): string[] =>
  mappingsIn(unit.troops).map((troop, index) => shown(troop.name).trim() || `Group ${index + 1}`);

const groups = (unit: Written): Choice[] =>
  groupNames(unit).map((name, index) => ({ value: name, label: name, also: index + 1 }));

const CHARACTERS = characters(
  text("name", "Character name", { span: 6 }),
  choice("troop", "One of the", groups, { span: 6 }),
  more("Wounds and notes", ...losses("hp", "sdc", "mdc"), notes("notes", "Notes on this character")),
);

/** A character stays with its troop group when the group is renamed. */
function follow(before: UnitSetup, after: UnitSetup): UnitSetup {
  const [was, now] = [groupNames(before), groupNames(after)];
  if (was.length !== now.length || before.troops === after.troops || !after.characters) return after;
  const followed = mappingsIn(after.characters).map((character) => {
    const index = was.indexOf(sameWord(shown(character.troop), was) ?? "");
    const name = now[index];
    // While two groups share a name, only its number tells which is meant.
    return name === undefined ? character : withKey(character, "troop", now.indexOf(name) === index ? name : index + 1);
  });
  return { ...after, characters: followed };
}

export const palladium: GameForm = {
  unit: [
    section(
      "Command",
      choice("doctrine", "Doctrine", words(DOCTRINES, DOCTRINE_HELP), { span: 6 }),
      {
        type: "order",
        key: "order",
        label: "Opening order",
        orders: [
          { kind: "hold", label: "Hold" },
          { kind: "wait", label: "Wait" },
          { kind: "attack", label: "Attack", aim: "enemy" },
          { kind: "move", label: "Move", aim: "point" },
          { kind: "retreat", label: "Retreat" },
        ],
      },
      text("type", "Type of unit", { span: 12 }),
    ),
    CHARACTERS,
    more("Ambush", ...SECRECY),
    COUNTER,
  ],
  troop: TROOP,
  side: [text("notes", "Notes", { span: 5 })],
  conditions: [
    section("Weather", ...WEATHER),
    FIELD,
    more(
      "Light and time",
      choice(
        "light",
        "Light",
        [{ value: undefined, label: "Not given" }, ...words(["day", "dark", "flares", "night-vision"])],
        {
          span: 6,
          help: "For the record: these rules ignore it.",
        },
      ),
      text("turn", "Length of a turn", { span: 6, usual: "15 seconds", help: "A round is always 15 seconds." }),
    ),
    smallPrint("rounds"),
  ],
  freshUnit: {
    name: "New unit",
    troops: [
      {
        count: 20,
        speed: 12,
        attacks: 4,
        hp: 20,
        sdc: 30,
        mdc: 50,
        weapons: [{ name: "Rifle", damage: "3D6 M.D.", range: "1600 ft" }],
      },
    ],
  },
  keptWithTroop: ["type", "spread"],
  personal: ["characters"],
  describe(troop) {
    const [arm] = [...mappingsIn(troop.powers), ...mappingsIn(troop.weapons)].filter(({ damage }) => damage);
    const body = troop.mdc ? `${shown(troop.mdc)} MDC` : `${shown(troop.hp ?? 0)} HP, ${shown(troop.sdc ?? 0)} SDC`;
    return `${arm ? `${shown(arm.name ?? "Weapon")} ${shown(arm.damage)}, ${shown(arm.range)}` : "Unarmed"} · ${body}`;
  },
  follow,
};
