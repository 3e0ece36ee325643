// Makes the README's picture, docs/images/table.png. Run `npm run build` first.
import { fileURLToPath } from "node:url";
import { atTheTable, exampleScenario } from "../test/support/at-the-table.mjs";

const path = fileURLToPath(new URL("../docs/images/table.png", import.meta.url));
/** The attackers have come up to the walls. */
const [SEED, ROUND] = [1, 4];

await atTheTable(exampleScenario("palladium-siege"), { seed: SEED }, async (page) => {
  const card = page.getByRole("region", { name: "What happens next" });
  while (!new RegExp(`round ${ROUND}\\b`, "i").test(await card.innerText()) || !(await page.locator(".odds").count())) {
    await card.locator(".button").first().click();
    await page.locator("[data-busy=false]").waitFor();
    // The odds follow the step.
    await page.waitForTimeout(500);
  }
  await page.mouse.move(0, 0);
  await page.screenshot({ path, animations: "disabled" });
});
