// From the GM's key press to the painted answer, through the real server and its disk. Run `npm run build` first.
import { atTheTable, exampleScenario } from "../test/support/at-the-table.mjs";

const WARM_UP = 4;
const SAMPLES = 40;
/** A quick GM's pace. */
const PAUSE = 250;

/** Each side's first unit many times over, in two blocks that face each other. */
function crowded(scenario, units) {
  const sides = scenario.sides.map(({ name, units: [{ at: _at, order: _order, ...unit }] }, side) => ({
    name,
    units: Array.from({ length: units / 2 }, (_, index) => ({
      ...unit,
      name: `${name} ${index + 1}`,
      at: [1000 + (side === 0 ? -1 : 1) * (20 + Math.floor(index / 25) * 40), 50 + (index % 25) * 40],
    })),
  }));
  return { ...scenario, field: { width: "2000 m", height: "1100 m" }, sides };
}

/** A town of square houses, four segments each, among the troops. */
function walled(scenario, segments) {
  const terrain = Array.from({ length: segments / 4 }, (_, index) => {
    const [x, y] = [632 + Math.floor(index / 25) * 40, 62 + (index % 25) * 40];
    return {
      kind: "building",
      area: [
        [x, y],
        [x + 12, y],
        [x + 12, y + 12],
        [x, y + 12],
      ],
    };
  });
  return { ...scenario, terrain };
}

/** Runs in the page. A timer set from a frame's callback fires once that frame has been painted. */
function watchForAnswer() {
  globalThis.answered = new Promise((resolve) => {
    let pressed;
    addEventListener("keydown", ({ timeStamp }) => (pressed = timeStamp), { once: true, capture: true });
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
    });
    watcher.observe(document.querySelector("[data-revision]"), { attributeFilter: ["data-revision"] });
  });
}

async function timeSteps(page) {
  const times = [];
  while (times.length < WARM_UP + SAMPLES) {
    const isOver = await page.getByRole("button", { name: "Report and survivors" }).isVisible();
    await page.evaluate(watchForAnswer);
    await page.keyboard.press(isOver ? "z" : "n");
    times.push(await page.evaluate(() => globalThis.answered));
    await page.waitForTimeout(PAUSE);
  }
  return times.slice(WARM_UP).sort((a, b) => a - b);
}

for (const example of ["timelords-line-6v6", "palladium-firefight-6v6"]) {
  const scenario = exampleScenario(example);
  const cases = [
    ["12 units, one step", scenario, "steps"],
    ["12 units, on to the next decision", scenario, "decisions"],
    ["500 units, one step", crowded(scenario, 500), "steps"],
    ["500 units and 2,000 wall segments, one step", walled(crowded(scenario, 500), 2000), "steps"],
  ];
  for (const [name, battle, pace] of cases) {
    const times = await atTheTable(battle, { pace }, timeSteps);
    const [median, slow] = [0.5, 0.95].map((share) => times[Math.ceil(share * SAMPLES) - 1].toFixed(0));
    console.log(`${scenario.rules}, ${name}: on screen in ${median} ms (median), ${slow} ms (95th percentile)`);
  }
}
