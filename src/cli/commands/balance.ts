import { type Command, InvalidArgumentError } from "commander";
import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { parseNumber } from "../../core/util/numbers.ts";
import { counted, figure, quoted } from "../../core/util/prose.ts";
import { listedUnits, type State } from "../../core/state.ts";
import { sameWord, suggestion } from "../../core/util/suggest.ts";
import { BALANCE_TRIALS, type Balance, type BalanceSubject, balance } from "../../forecast/balance/balance.ts";
import { balanceText, chanceText, intervalText } from "../../forecast/wording.ts";
import { FILE_HELP, wholeNumber } from "../arguments.ts";
import { columns } from "../output.ts";
import { situationIn } from "../saved.ts";
import { simulate, type TrialFlags, withTrialFlags } from "../trials.ts";

const LONGEST_BAR = 30;

interface BalanceFlags extends TrialFlags {
  readonly side?: true;
  readonly chance?: number;
  readonly most?: number;
}

export function addBalance(program: Command): void {
  const command = program
    .command("balance")
    .description("find how many troops make it an even fight, or give any other chance")
    .argument("<file>", FILE_HELP)
    .argument("<name>", "the unit whose numbers change, or a side, whose units all change in proportion")
    .option("--chance <percent>", "the chance of winning that its side should have (default: 50%)", readChance)
    .option("--most <n>", "the most troops to try (default: 1,000 times as many)", wholeNumber(1, LIMITS.members))
    .option("--side", "the name is a side's, though a unit has it too");
  withTrialFlags(command, BALANCE_TRIALS, " at each count").action(
    async (file: string, name: string, flags: BalanceFlags) => {
      const situation = situationIn(file);
      const subject = flags.side ? { side: name } : subjectCalled(situation.state, name);
      await simulate<Balance>(flags, {
        run: (options) => balance(situation, subject, { ...options, chance: flags.chance, most: flags.most }),
        progress: ({ curve, count }) =>
          `${counted(curve.length, "count")} tried${count === null ? "" : `: about ${figure(count)}`}`,
        text: (result) => curveText(result, result.complete ? situation.rules.certainty(situation.state) : undefined),
      });
    },
  );
}

function readChance(text: string): number {
  const value = parseNumber(text.replace(/\s*%\s*$/, "")) ?? 0;
  // A bare 0.75 can only mean three in four. Anyone who wants less than one in a hundred writes the sign.
  const chance = value < 1 && !text.includes("%") ? value : value / 100;
  if (chance > 0 && chance <= 1) return chance;
  throw new InvalidArgumentError("Give a percentage above 0 and up to 100, as in 75%.");
}

function subjectCalled(state: State, name: string): BalanceSubject {
  const units = listedUnits(state).map(({ profile }) => profile.name);
  const sides = state.setting.sides.map((side) => side.name);
  if (sameWord(name, units) !== undefined) return { unit: name };
  if (sameWord(name, sides) !== undefined) return { side: name };
  throw new InputError(`No unit or side is called ${quoted(name)}: ${suggestion(name, [...sides, ...units])}`);
}

function curveText(result: Balance, certainty: string | undefined): string[] {
  const { curve, present, count, units, verdict } = result;
  const marks = (at: number): string =>
    [at === present ? "now" : [], at === count ? (verdict === "cliff" ? "tipping point" : "balanced") : []]
      .flat()
      .join(", ");
  const shared = units.length > 1 || units.some(({ counts }) => counts.length > 1);
  const shares = units.map(({ name, counts }) => `  ${name}: ${counts.map((each) => figure(each)).join(" + ")}`);
  return [
    `${result.unit ?? result.side}: ${counted(result.trials, "battle")} at each count, seed ${result.seed}`,
    "",
    columns([
      ["troops", `${result.side} win`, "95% interval", "", ""],
      ...curve.map(({ count: at, chance }) => [
        figure(at),
        chanceText(chance.value, 1),
        intervalText(chance),
        "█".repeat(Math.round(LONGEST_BAR * chance.value)),
        marks(at),
      ]),
    ]),
    "",
    ...(result.complete ? [balanceText(result), ...(shared ? shares : [])] : ["The search was not finished."]),
    ...(verdict === "cliff" && certainty !== undefined ? [certainty] : []),
  ];
}
