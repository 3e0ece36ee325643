import { expect, test } from "vitest";
import { RateLimit } from "./rate-limit.ts";

test("a caller gets a burst, then one request for each gap, and holds up nobody else", () => {
  // Three at once, then one every 100 ms.
  const pace = new RateLimit({ burst: 3, perSecond: 10 });
  const allowed = (caller: string, times: number[]) => times.filter((now) => pace.allows(caller, now));
  expect(allowed("a", [0, 0, 0, 0, 99, 100, 150, 200])).toEqual([0, 0, 0, 100, 200]);
  expect(allowed("b", [200])).toEqual([200]);
  expect(allowed("a", [9000, 9000, 9000, 9000])).toHaveLength(3);
});
