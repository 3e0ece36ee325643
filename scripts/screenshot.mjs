// Makes the README's picture, docs/images/table.png. Run `npm run build` first.
import { fileURLToPath } from "node:url";
import { atTheTable, exampleScenario } from "../test/support/at-the-table.mjs";

const path = fileURLToPath(new URL("../docs/images/table.png", import.meta.url));
/** A moment with one attack in the log and another about to be made. */
const [SEED, STEPS] = [17, 17];

await atTheTable(exampleScenario("timelords-ford"), { seed: SEED }, async (page) => {
  for (let step = 1; step <= STEPS; step++) {
    await page.locator(".next .button").first().click();
    await page.locator(`[data-revision="${step}"][data-busy=false]`).waitFor();
  }
  await page.locator(".odds").waitFor();
  await page.getByRole("log").getByRole("button", { name: "attacked" }).last().click();
  await page.mouse.move(0, 0);
  await page.screenshot({ path, animations: "disabled" });
});
