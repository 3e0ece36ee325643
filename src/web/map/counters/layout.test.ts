import fc from "fast-check";
import { expect, test } from "vitest";
import { layOut, spotAt } from "./layout.ts";

const LENS = { k: 1, x: 0, y: 0 };
const unit = (id, x, y, side = 0, status = "active") => ({ id, x, y, side, status });

test("a counter with room stands on its unit, and one in its way steps aside, outwards", () => {
  const [first, second, third] = layOut([unit(0, 100, 100), unit(1, 110, 100), unit(2, 300, 100)], LENS).spots;
  expect([first.at, third.at]).toEqual([
    [100, 100],
    [300, 100],
  ]);
  expect(second.at[0]).toBeGreaterThanOrEqual(136);
  expect(second.at[1]).toBeCloseTo(100);
});

test("the fallen make way for those still fighting", () => {
  const { spots } = layOut([unit(0, 50, 50, 0, "destroyed"), unit(1, 50, 50, 1)], LENS);
  expect(spots[1].at).toEqual([50, 50]);
});

test("however they crowd, no counters overlap, every unit has one, and no pile mixes sides", () => {
  const place = fc.tuple(fc.nat(80), fc.nat(80), fc.nat(3));
  fc.assert(
    fc.property(fc.array(place, { maxLength: 90, size: "max" }), (places) => {
      const { size, spots } = layOut(
        places.map((each, id) => unit(id, ...each)),
        LENS,
      );
      const gap = (a, b) => Math.max(Math.abs(a.at[0] - b.at[0]), Math.abs(a.at[1] - b.at[1]));
      expect(spots.filter((a) => spots.some((b) => a !== b && gap(a, b) < size))).toEqual([]);
      expect(spots.flatMap(({ units }) => units.map(({ id }) => id)).sort((a, b) => a - b)).toEqual([...places.keys()]);
      expect(spots.filter(({ units }) => units.some(({ side }) => side !== units[0].side))).toEqual([]);
    }),
  );
});

test("the smallest counter still gives a finger 44 pixels", () => {
  const layout = { size: 23, spots: [{ at: [0, 0], units: [unit(0, 0, 0)] }] };
  expect(spotAt(layout, [22, -22], true)).toBe(layout.spots[0]);
  expect(spotAt(layout, [23, 0], true)).toBeUndefined();
  expect(spotAt(layout, [22, 0], false)).toBeUndefined();
});
