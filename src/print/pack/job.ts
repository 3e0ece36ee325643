import type { Sight } from "../../battle/sight.ts";
import type { BattleView } from "../../battle/view-types.ts";
import type { RuleSet } from "../../core/rule-set.ts";
import type { Picture } from "../picture.ts";
import type { Pages } from "./pages.ts";

/** What each part of a pack is handed. It takes units from `view`, and asks `sight` before it looks any deeper. */
export interface Job {
  readonly pages: Pages;
  readonly rules: RuleSet;
  readonly view: BattleView;
  readonly sight: Sight;
  readonly picture: Picture | undefined;
  /** Real length over table length. */
  readonly scale: number;
  /** "1 inch = 200 ft" */
  readonly scaleText: string;
  readonly warnings: Set<string>;
}
