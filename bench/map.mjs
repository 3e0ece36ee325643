// Frame times of the GM's table in a real Chromium, with 500 counters on a field with terrain.
import { atTheTable, exampleScenario } from "../test/support/at-the-table.mjs";

const COUNTERS = 500;
const STEPS = 180;
const MIDDLE = [520, 360];

function crowdedFord() {
  const ford = exampleScenario("timelords-ford");
  const sides = ford.sides.map(({ name, units: [{ troops }] }, side) => ({
    name,
    units: Array.from({ length: COUNTERS / 2 }, (_, index) => ({
      name: `${name} ${index + 1}`,
      leader: { militaryScience: 12 },
      spread: "0.6 m",
      at: [(side === 0 ? 320 : 20) + (index % 14) * 20, 15 + Math.floor(index / 14) * 21],
      troops,
    })),
  }));
  return { ...ford, sides };
}

/** The gaps between animation frames while `step` is played, once a frame at most. */
async function report(page, what, step) {
  await page.evaluate(() => {
    const times = (globalThis.frameTimes = []);
    const note = (time) => times === globalThis.frameTimes && times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  });
  for (let index = 0; index < STEPS; index++) await step(index);
  const times = await page.evaluate(() => globalThis.frameTimes);
  const gaps = times
    .slice(1)
    .map((time, index) => time - times[index])
    .sort((a, b) => a - b);
  const [median, slow, worst] = [0.5, 0.95, 1].map((share) => gaps[Math.ceil(share * gaps.length) - 1].toFixed(1));
  console.log(`  ${what}: median ${median} ms, 95th percentile ${slow} ms, worst ${worst} ms (${gaps.length} frames)`);
}

async function circling(page, what, [x, y]) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await report(page, what, (step) => page.mouse.move(x + Math.sin(step / 15) * 330, y + Math.sin(step / 7.5) * 160));
  await page.mouse.up();
}

await atTheTable(crowdedFord(), {}, async (page) => {
  console.log(`${COUNTERS} counters at 1366 by 768; a frame at 60 a second is 16.7 ms`);
  await circling(page, "panning the whole field", MIDDLE);
  await page.getByRole("button", { name: "Fit the field" }).click();
  await page.mouse.move(...MIDDLE);
  await report(page, "zooming in and out", (step) => page.mouse.wheel(0, step % 90 < 45 ? -30 : 30));
  for (let times = 0; times < 3; times++) await page.getByRole("button", { name: "Zoom in" }).click();
  await circling(page, "panning close up, with names", MIDDLE);
});
