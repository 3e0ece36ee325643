import { expect, test } from "vitest";
import { roundSpan, spanText } from "./scale.ts";

test.each([
  [0.3, "metric", "20 cm"],
  [7, "metric", "5 m"],
  [999, "metric", "500 m"],
  [1000, "metric", "1 km"],
  [2_400_000, "metric", "2,000 km"],
  [0.2, "imperial", "5 in"],
  // 100 m is 328 ft; a mile is 1,609 m.
  [100, "imperial", "200 ft"],
  [1600, "imperial", "5,000 ft"],
  [1610, "imperial", "1 mi"],
])("within %d m the %s scale bar is %s", (metres, measures, text) => {
  expect(spanText(roundSpan(metres, measures))).toBe(text);
});
