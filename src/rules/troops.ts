import type { TroopSetup, Written } from "../core/setup/setup.ts";
import { STARTER_TROOPS as palladium } from "./palladium/setup/starter-troops.ts";
import { STARTER_TROOPS as timelords } from "./timelords/setup/starter-troops.ts";

/** A named troop group as written, kept for use in any battle. */
export interface Stock {
  readonly troop: TroopSetup & { readonly name: string };
  /** What a unit made of this troop starts with besides: its leader, its pace. */
  readonly unit?: Written;
}

/** By rule set, then by the heading that they are listed under. */
export const STARTER_TROOPS: Readonly<Record<string, Readonly<Record<string, readonly Stock[]>>>> = {
  timelords,
  palladium,
};
