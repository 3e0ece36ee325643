import { expect, test } from "vitest";
import { expectedLoss, lossText } from "./wording.ts";

test("one point is singular", () => {
  expect(lossText(1, "points of impairment")).toBe("1 point of impairment");
  expect(lossText(1.04, "Defense Points", 1)).toBe("1 Defense Point");
  expect(lossText(1.5, "points of M.D.")).toBe("1.5 points of M.D.");
});

test("the expected loss is a share of what is left, as the chance to destroy is", () => {
  expect(expectedLoss({ meanShare: 0.25, destroys: 0 }, 1)).toEqual({ share: 0.25, of: "expected loss" });
  expect(expectedLoss({ meanShare: 0.25, destroys: 0.1 }, 0.5)).toEqual({ share: 0.5, of: "loss of what is left" });
  // The last man of 200 is sure to fall.
  expect(expectedLoss({ meanShare: 0.005, destroys: 1 }, 0.005).share).toBe(1);
});
