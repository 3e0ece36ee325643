// What the battle cost a unit. The rules count points, not heads, so a living unit's casualties are an estimate.
import type { Aftermath, Toll } from "../../core/descriptions.ts";
import { itemAt } from "../../core/errors.ts";
import { clamp, roundHalfUp } from "../../core/numbers.ts";
import { counted, figure, percent } from "../../core/prose.ts";
import { allHaveMdc, strength, survivors, totals } from "./defense.ts";
import { checkedUnit } from "./schema.ts";
import type { Defense, State, Unit } from "./state.ts";
import { poolsText } from "./working.ts";

/** Of what they brought to this battle, the share that is left to the members who have MDC, or to those who have none. */
function shareLeft({ setting }: State, { profile, defense }: Unit, covered: boolean): number {
  const life = (points: Readonly<Defense>): number => {
    if (!covered) return points.bareSdc + points.bareHp;
    if (allHaveMdc(profile)) return points.mdc;
    return points.mdc + (points.coveredSdc + points.coveredHp) / setting.rulings.megaDamageRatio;
  };
  return life(profile.fresh) === 0 ? 1 : Math.min(1, life(defense) / life(profile.fresh));
}

/** How many of the members with MDC, or without, have fallen. The last of them falls only with their last point. */
export function fallen(state: State, unit: Unit, covered: boolean): number {
  const members = covered ? unit.profile.covered : unit.profile.headcount - unit.profile.covered;
  const left = shareLeft(state, unit, covered);
  return left === 0 || members === 0 ? members : clamp(roundHalfUp(members * (1 - left)), 0, members - 1);
}

export function toll(state: State, id: number): Toll {
  const unit = itemAt(state.units, id);
  const { headcount } = unit.profile;
  if (unit.status === "destroyed") {
    const wounded = survivors(unit.profile);
    return { standing: 0, casualties: headcount - wounded, wounded, prisoners: 0, fled: 0 };
  }
  const casualties = fallen(state, unit, true) + fallen(state, unit, false);
  const rest = headcount - casualties;
  const prisoners = unit.status === "surrendered" ? rest : 0;
  const fled = unit.status === "fled" ? rest : 0;
  return { standing: rest - prisoners - fled, casualties, wounded: 0, prisoners, fled };
}

export function aftermath(state: State, id: number): Aftermath {
  const unit = itemAt(state.units, id);
  const { profile, status } = unit;
  const destroyed = status === "destroyed";
  const pools = poolsText(totals(unit.defense), totals(profile.defense), ", ");
  return {
    ...toll(state, id),
    figures: { defensePoints: totals(unit.defense), ...(destroyed && { survivors: survivors(profile) }) },
    state: destroyed ? "no Defense Points left" : `${percent(strength(state, unit))} strength: ${pools}`,
    salvage: destroyed || status === "surrendered" ? gearOf(unit) : [],
    spent: spentBy(unit),
  };
}

/** All that the unit carried. How much of it still works is for the GM to say. */
function gearOf({ profile, loaded, reloads }: Unit): string[] {
  const carriers = new Map<string, number>();
  for (const { count, weapons } of checkedUnit(profile.setup).troops) {
    for (const { name } of weapons) carriers.set(name, (carriers.get(name) ?? 0) + count);
  }
  return [...carriers].map(([name, count]) => {
    const index = profile.magazines.findIndex((magazine) => magazine.name === name);
    const magazine = profile.magazines[index];
    const uses = magazine && itemAt(loaded, index) + itemAt(reloads, index) * magazine.payload;
    return `${name} × ${figure(count)}${uses === undefined ? "" : ` (${counted(uses, "use")} left in each)`}`;
  });
}

function spentBy(unit: Unit): string[] {
  const { magazines, fresh } = unit.profile;
  const ammunition = magazines.flatMap(({ name, payload, loaded, reloads }, index) => {
    const uses = loaded - itemAt(unit.loaded, index) + (reloads - itemAt(unit.reloads, index)) * payload;
    return uses > 0 ? `${counted(uses, "use")} of ${name}` : [];
  });
  const energy = (["ppe", "isp"] as const).flatMap((pool) =>
    unit[pool] < fresh[pool] ? `${figure(fresh[pool] - unit[pool])} ${pool.toUpperCase()}` : [],
  );
  return [...ammunition, ...energy];
}
