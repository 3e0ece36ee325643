import { readFileSync } from "node:fs";
import { expect, test } from "./support.ts";
import { button, choose, example, nextCard, press } from "./table.ts";

const section = (page, name) => page.getByRole("region", { name });

test("an example opens in one click, and waits at home while another is fought", async ({ page, server }) => {
  await page.goto("/");
  await expect(page.getByRole("contentinfo")).toContainText(server.folder);
  await button(page, "Holding the ford").click();
  await press(page, "Begin turn 1");
  await page.getByRole("link", { name: "Home" }).click();
  await button(page, "Raid on the bridge").click();
  await expect(button(page, "Roll initiative")).toBeVisible();
  await page.goBack();
  await section(page, "Battles").getByRole("link", { name: "Holding the ford" }).click();
  await expect(nextCard(page)).toContainText("Turn 1 · Action");
});

test("a battle is renamed, copied, binned, restored, downloaded and uploaded", async ({ page, server }) => {
  await server.addBattle(example("timelords-ford"));
  await page.goto("/");
  const battles = section(page, "Battles").getByRole("link");
  await choose(page, "More for Holding the ford", "Rename");
  await page.getByLabel("Title").fill("Łódź / the ford");
  await button(page, "Rename").click();
  await expect(battles).toHaveText(["Łódź / the ford"]);

  await choose(page, "More for Łódź / the ford", "Move to the bin");
  await expect(battles).toHaveCount(0);
  await page.getByRole("button", { name: "Bin" }).click();
  await button(page, "Restore Łódź / the ford").click();
  await expect(battles).toHaveCount(1);

  const downloading = page.waitForEvent("download");
  await choose(page, "More for Łódź / the ford", "Download");
  const buffer = readFileSync(await (await downloading).path());
  await choose(page, "More for Łódź / the ford", "Make a copy");
  await expect(battles).toHaveCount(2);
  await choose(page, "More for Łódź / the ford", "Move to the bin");
  await expect(battles).toHaveCount(1);
  await page.locator("[type=file]").setInputFiles({ name: "mine.battle", mimeType: "text/plain", buffer });
  await expect(battles).toHaveCount(2);
});

test("a file that is neither a scenario nor a battle is refused with a reason", async ({ page, server }) => {
  await page.goto("/");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "shopping.txt", mimeType: "text/plain", buffer: Buffer.from("eggs") });
  await expect(page.getByRole("alert")).toContainText(/scenario/);
  expect((await server.api("GET", "/files")).files).toEqual([]);
});

test("a new battle opens the muster under the chosen rules, and a scenario is fought from home", async ({
  page,
  server,
}) => {
  await server.addScenario(example("timelords-ford"));
  await page.goto("/");
  await button(page, "New battle").click();
  await page.getByLabel("Title").fill("Siege");
  await page.getByRole("radio", { name: "Rifts (Palladium)" }).check();
  await button(page, "Muster the armies").click();
  await expect(page).toHaveURL(/#\/scenario\/siege/);
  expect((await server.api("GET", "/files")).files[0]).toMatchObject({ title: "Siege", rules: "palladium" });
  await page.goBack();
  await button(page, "Fight Holding the ford").click();
  await expect(button(page, "Begin turn 1")).toBeVisible();
});

test("the chosen theme is kept, and a battle that is not there says so", async ({ page }) => {
  await page.goto("/");
  await button(page, "Dark theme").click();
  await page.goto("/#/battle/gone.battle");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("main")).toContainText("This battle cannot be opened");
});
