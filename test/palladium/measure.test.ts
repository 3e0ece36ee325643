import { Command } from "commander";
import { expect, onTestFinished, test, vi } from "vitest";
import { addMeasure } from "../../src/cli/commands/measure.ts";

function measure(...words: string[]) {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const program = new Command();
  addMeasure(program);
  program.parse(["measure", ...words], { from: "user" });
  return String(write.mock.lastCall?.[0]);
}

// 4000 / 5280 inch, at 25.4 mm to the inch.
test("4000 ft at an inch to the mile is 0.758 inch", () => {
  expect(JSON.parse(measure("4,000 feet", "--scale", "1 inch = 1 mile", "--json"))).toMatchObject({
    inches: expect.closeTo(0.758, 3),
    millimeters: expect.closeTo(19.242, 3),
  });
  expect(measure("4000", "ft", "--scale", "1 inch = 1 mile")).toContain("0.758 inch (19.2 mm)");
});

test("a bad distance or scale is named", () => {
  expect(() => measure("4000", "--scale", "1:100")).toThrow(/^distance: "4000" needs its unit/);
  expect(() => measure("4 m", "--scale", "big")).toThrow(/^scale: "big" is not a scale/);
});
