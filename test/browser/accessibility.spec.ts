import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./support/app.ts";
import {
  aftermath,
  answered,
  button,
  choose,
  counter,
  example,
  nextCard,
  openBattle,
  press,
  showUnit,
} from "./support/table.ts";

async function expectNothingSerious(page, where) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect
    .soft(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      where,
    )
    .toEqual([]);
}

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme, contextOptions: { reducedMotion: "reduce" } });

    test("axe finds nothing serious at home", async ({ page, server }) => {
      await server.addBattle(example("timelords-ford"));
      await page.goto("/");
      await expect(page.getByRole("region", { name: "Battles" })).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
      await expectNothingSerious(page, "home");
      await button(page, "New battle").click();
      await expectNothingSerious(page, "a new battle");
    });

    test("axe finds nothing serious at the table", async ({ page, server }) => {
      await openBattle(page, server, example("timelords-worked-example"));
      await expectNothingSerious(page, "the opening");
      await answered(page, () => choose(page, "Dice", "Real dice"));
      await press(page, "Begin turn 1");
      await counter(page, "Swordsmen").click();
      await expect(nextCard(page)).toContainText("to destroy");
      await page.getByRole("tab", { name: "Forces" }).click();
      await expectNothingSerious(page, "an attack's odds, and the forces");
      await answered(page, () => nextCard(page).locator("[type=submit]").click());
      await page.getByLabel("Total").fill("1");
      await press(page, "Enter");
      await expectNothingSerious(page, "a roll of many dice");
      await answered(page, () =>
        page
          .getByLabel("Total")
          .fill("40")
          .then(() => page.keyboard.press("Enter")),
      );
      await expect(aftermath(page)).toBeVisible();
      await expectNothingSerious(page, "the aftermath");

      await openBattle(page, server, example("timelords-ford"));
      await showUnit(page, "Levy");
      await button(page, "Change").click();
      await expectNothingSerious(page, "a unit's menu");
      await page.getByRole("menuitem", { name: "Adjust losses" }).click();
      await expect(page.getByLabel("Surprised")).toBeVisible();
      await expectNothingSerious(page, "a unit's dials");
      await button(page, "Cancel").click();
      await expectNothingSerious(page, "a unit and its heroes");
    });
  });
}
