// Two variants fought on the same dice differ only where the change mattered, so their difference is known far better
// than the two shares would suggest.
import type { Fought } from "./batch.ts";
import { type Differences, type Estimate, pairedShares } from "./intervals.ts";
import { PARTS } from "./tally.ts";

/** Running sums of one measure over several variants, from which any two can be compared. */
export class Pairs {
  #trials = 0;
  readonly #sums: number[];
  /** The sum of each two variants' products, the later variant first. */
  readonly #products: number[][];

  constructor(variants: number) {
    this.#sums = Array.from({ length: variants }, () => 0);
    this.#products = this.#sums.map(() => [...this.#sums]);
  }

  /** Takes each variant's score in each of the same trials. */
  add(scores: readonly Int16Array[]): void {
    this.#trials += scores[0]?.length ?? 0;
    for (const [one, mine] of scores.entries()) {
      (this.#sums[one] as number) += mine.reduce((total, score) => total + score, 0);
      for (const [other, theirs] of scores.slice(0, one + 1).entries()) {
        let product = 0;
        for (let trial = 0; trial < mine.length; trial++)
          product += (mine[trial] as number) * (theirs[trial] as number);
        ((this.#products[one] as number[])[other] as number) += product;
      }
    }
  }

  total(variant: number): number {
    return this.#sums[variant] ?? 0;
  }

  /** One variant's scores less the other's. */
  between(one: number, other: number): Differences {
    const product = (a: number, b: number): number => this.#products[Math.max(a, b)]?.[Math.min(a, b)] ?? 0;
    const squares = product(one, one) + product(other, other) - 2 * product(one, other);
    return { trials: this.#trials, sum: this.total(one) - this.total(other), squares };
  }
}

/** 1 for each trial that the side won. */
export function victories({ winners }: Fought, side: number): Int16Array {
  return Int16Array.from(winners, (winner) => (winner === side ? 1 : 0));
}

/** For each trial, the parts of its strength that the side had left, less those of its strongest enemy. */
export function leads({ winners, left, tally }: Fought, side: number): Int16Array {
  const sides = tally.sides.length;
  return Int16Array.from(winners, (_, trial) => {
    let [own, enemy] = [0, 0];
    for (let each = 0; each < sides; each++) {
      const parts = left[trial * sides + each] as number;
      if (each === side) own = parts;
      else enemy = Math.max(enemy, parts);
    }
    return own - enemy;
  });
}

/** The difference in `leads`, as a share of full strength. */
export function pairedLeads({ trials, sum, squares }: Differences, z: number): Estimate {
  // A lead runs from −PARTS to PARTS, so two differ by at most twice that. Scaled to ±1, the interval for shares serves.
  const widest = 2 * PARTS;
  const { value, low, high } = pairedShares({ trials, sum: sum / widest, squares: squares / widest ** 2 }, z);
  return { value: 2 * value, low: 2 * low, high: 2 * high };
}
