import { expect, test } from "vitest";
import { spreadFaces, totalInFirstBox } from "./faces.ts";

test.each([
  ["a face that can go no further moves on", "6", [10, 10], ["6"], 1],
  ["a 1 waits, since it may become 10", "1", [10, 10], ["1"], 0],
  ["10 is one face", "10", [10, 10], ["10"], 1],
  ["0 on a d10 is a whole face", "0", [10, 10], ["0"], 1],
  ["a digit that cannot follow a 1 is the next die's", "12", [10, 6], ["1", "2"], 1],
  ["a space ends a face", "1 ", [10, 10], ["1"], 1],
  ["a pasted list fills every box", "6, 9, 1, 10, 2", [10, 10, 10, 10, 6], ["6", "9", "1", "10", "2"], 4],
  ["a slip on a d20 is not split in two", "25", [20, 20], ["25"], 1],
  ["percentile dice take two digits", "0700", [100, 100], ["07", "00"], 1],
  ["the last box keeps whatever is too much, to be refused", "345", [6, 6], ["3", "45"], 1],
  ["an emptied box stays empty", "", [6, 6], [""], 0],
])("%s", (_name, text, sizes, boxes, finished) => {
  expect(spreadFaces(text, sizes)).toEqual({ boxes, finished });
});

test("a number too big for the first die is the total, unless another die was typed too", () => {
  expect(totalInFirstBox(["7", ""], [6, 6])).toBe(7);
  expect(totalInFirstBox(["6", ""], [6, 6])).toBeUndefined();
  expect(totalInFirstBox(["7", "2"], [6, 6])).toBeUndefined();
});
