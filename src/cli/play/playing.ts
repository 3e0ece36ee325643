// Verbs that move the battle on or take it back, and that say how the table is run.
import type { Battle } from "../../battle/battle.ts";
import {
  type BattleCommand,
  DICE_MODES,
  type Settings,
  STRENGTHS_SHOWN,
  PACES,
} from "../../battle/commands/commands.ts";
import { viewOf } from "../../battle/views/view.ts";
import type { GmView } from "../../battle/views/view-types.ts";
import { say } from "./ink.ts";
import { sideNames, unitNames, type Verb, type Words } from "./words.ts";

export const DICE_WORDS: Readonly<Record<Settings["dice"], string>> = {
  generated: "Dice are generated.",
  typed: "You type every roll.",
  players: "You type the players' rolls.",
};

function bare(usage: string, help: string, command: BattleCommand): Verb {
  return {
    usage,
    help,
    run(battle, words) {
      words.end();
      battle.do(command);
    },
  };
}

function rewind(usage: string, help: string, command: BattleCommand, tell: (gm: GmView) => string): Verb {
  return {
    usage,
    help,
    run(battle, words) {
      words.end();
      const { gm } = viewOf(battle, "gm", { lines: 0 });
      battle.do(command);
      if (gm) say(`  ${tell(gm)}`);
    },
  };
}

export const PLAYING: readonly Verb[] = [
  bare("next", "take the next step by orders and doctrine (or just press Enter)", { kind: "next" }),
  bare("proceed", "play on to the next real decision", { kind: "proceed" }),
  bare("turn", "finish the turn", { kind: "finish-turn" }),
  bare("advance", "play on until something is in range", { kind: "advance" }),
  bare("resolve", "fight the rest with generated dice", { kind: "resolve" }),
  {
    usage: "auto UNITS|none",
    help: "let these units act and roll by themselves",
    run(battle, words) {
      const units = words.match(/^none$/i) ? [] : words.all("unit", unitNames(battle.state));
      battle.do({ kind: "automate", units });
      say(`  ${battle.journal.present.label}.`);
    },
  },
  rewind("undo", "take back the last thing typed", { kind: "undo" }, ({ undo }) => `Undone: ${undo}`),
  rewind("redo", "bring it back", { kind: "redo" }, ({ redo }) => `Redone: ${redo}`),
  rewind("back", "go back to the start of the turn", { kind: "restart-turn" }, ({ restartTurn }) => `${restartTurn}.`),
];

export const ROLLING: readonly Verb[] = [
  {
    usage: "dice MODE [UNITS|SIDES]",
    help: "typed, generated, or players: characters, their units and any named",
    run(battle, words) {
      const dice = words.choice("mode", DICE_MODES);
      const theirs = dice === "players" && !words.isEmpty ? playersOwn(battle, words) : {};
      words.end();
      battle.do({ kind: "settings", dice, ...theirs });
      say(`  ${DICE_WORDS[dice]}`);
    },
  },
  {
    usage: "pace decisions|steps",
    help: "with steps, every hit on a character is put to you, even in a whole turn",
    run: (battle, words) => battle.do({ kind: "settings", pace: words.choice("pace", PACES) }),
  },
  bare("roll", "generate the roll that is waiting (or just press Enter)", { kind: "roll" }),
  bare("cancel", "drop the step that is waiting for a roll or an answer", { kind: "cancel" }),
  bare("yes", "answer a question", { kind: "answer", yes: true }),
  bare("no", "", { kind: "answer", yes: false }),
];

function playersOwn({ state }: Battle, words: Words): Partial<Pick<Settings, "playerUnits" | "playerSides">> {
  const named = words.all<{ unit?: number; side?: number }>("unit or side", [
    ...unitNames(state).map(([name, unit]) => [name, { unit }] as const),
    ...sideNames(state).map(([name, side]) => [name, { side }] as const),
  ]);
  return { playerUnits: named.flatMap(({ unit }) => unit ?? []), playerSides: named.flatMap(({ side }) => side ?? []) };
}

export const SECRETS: readonly Verb[] = [
  {
    usage: "strength LEVEL",
    help: "how players see an enemy's: exact, descriptive or withheld",
    run(battle, words) {
      const enemyStrength = words.choice("level", STRENGTHS_SHOWN);
      words.end();
      battle.do({ kind: "settings", enemyStrength });
      say(`  For players, enemy strength is ${enemyStrength}.`);
    },
  },
  {
    usage: "fog on|off",
    help: "whether players see only the enemies that their side can see",
    run(battle, words) {
      battle.do({ kind: "settings", fog: words.choice("setting", ["on", "off"]) === "on" });
      say("  Done. To check what players see, type: screen");
    },
  },
  {
    usage: "friendly SIDES|none",
    help: "whose figures players may see",
    run(battle, words) {
      const friendlySides = words.match(/^none$/i) ? [] : words.all("side", sideNames(battle.state));
      battle.do({ kind: "settings", friendlySides });
      say("  Done. To check what players see, type: screen");
    },
  },
];
