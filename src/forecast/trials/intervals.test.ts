import { expect, test } from "vitest";
import { pairedShares, wilson, zFor } from "./intervals.ts";

// By hand from Wilson's formula, with z² = 3.8415. With no successes the upper end is z² / (n + z²).
test.each([
  [50, 100, 0.4038, 0.5962],
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [20, 20, 0.8389, 1],
  [0, 0, 0, 1],
])("%i of %i lies between %f and %f", (count, trials, low, high) => {
  expect(wilson(count, trials)).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});

// The normal curve's two-sided points for 5%, 2.5%, 1% and 0.1%.
test.each([
  [1, 1.96],
  [2, 2.241],
  [5, 2.576],
  [50, 3.291],
])("%i comparisons need %f standard errors", (comparisons, z) => {
  expect(zFor(comparisons)).toBeCloseTo(z, 2);
});

test("a paired difference is as wide as the trials that differed make it", () => {
  // 19 trials differ one way and 9 the other, of 98. Adding one each way: 0.1 ± 2 × √((0.3 − 0.01) / 100).
  const { value, low, high } = pairedShares({ trials: 98, sum: 10, squares: 28 }, 2);
  expect([value, low, high]).toEqual([10 / 98, expect.closeTo(-0.0077, 4), expect.closeTo(0.2077, 4)]);
});

test("a few trials that all agree prove nothing", () => {
  expect(pairedShares({ trials: 2, sum: 2, squares: 2 }, 1.96).low).toBeLessThan(0);
});
