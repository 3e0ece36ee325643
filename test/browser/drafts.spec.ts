import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.ts";
import { button, example } from "./support/table.ts";

for (const [choice, kept] of [
  ["Keep this one", 120],
  ["Load that version", 70],
] as const) {
  test(`a draft changed elsewhere is not overwritten unasked: ${choice}`, async ({ page, server }) => {
    const name = await server.addScenario(example("timelords-worked-example"));
    const stored = () => server.api("GET", `/scenarios/${name}`);
    const count = async () => (await stored()).data.sides[0].units[0].troops[0].count;
    await page.goto(`/#/scenario/${name}`);
    const field = page.getByRole("textbox", { name: "How many" }).first();
    await expect(field).toHaveValue("100");
    const elsewhere = await stored();
    elsewhere.data.sides[0].units[0].troops[0].count = 70;
    await server.api("PUT", `/scenarios/${name}`, elsewhere);

    await field.fill("120");
    await expect(page.getByText("changed somewhere else")).toBeVisible();
    expect(await count()).toBe(70);
    await button(page, choice).click();
    await expect(field).toHaveValue(String(kept));
    await expect.poll(count).toBe(kept);
  });
}

const howMany = (page) => page.getByRole("textbox", { name: "How many" }).first();
const question = (page) => page.getByRole("dialog", { name: "Leave without your changes?" });
const home = (page) => page.getByRole("heading", { name: "Sandtable", level: 1 });
const countIn = async (server, name) =>
  (await server.api("GET", `/scenarios/${name}`)).data.sides[0].units[0].troops[0].count;

async function openFromHome(page, server) {
  const name = await server.addScenario(example("timelords-worked-example"));
  await page.goto("/");
  await page.getByRole("region", { name: "Scenarios" }).getByRole("link").click();
  await expect(howMany(page)).toHaveValue("100");
  return name;
}

test("leaving saves first, and asks if the file is gone", async ({ page, server }) => {
  const name = await openFromHome(page, server);
  await howMany(page).fill("110");
  await page.goBack();
  await expect(home(page)).toBeVisible();
  expect(await countIn(server, name)).toBe(110);

  await page.goForward();
  await expect(howMany(page)).toHaveValue("110");
  await server.api("PATCH", `/files/${name}`, { title: "Moved" });
  await howMany(page).fill("120");
  await page.goBack();
  await button(question(page), "Stay").click();
  await expect(page).toHaveURL(/#\/scenario\//);
  await expect(howMany(page)).toHaveValue("120");

  await page.getByRole("link", { name: "Home" }).click();
  await button(question(page), "Save a copy").click();
  await expect(home(page)).toBeVisible();
  const [copy] = (await server.api("GET", "/files")).files;
  expect(copy.title).toMatch(/\(copy\)$/);
  expect([await countIn(server, copy.name), await countIn(server, "moved.yaml")]).toEqual([120, 110]);
});

test("with the server gone, the copy is a download that opens again", async ({ page, server }) => {
  const name = await openFromHome(page, server);
  await server.stop();
  await howMany(page).fill("120");
  await page.getByRole("link", { name: "Home" }).click();
  const downloading = page.waitForEvent("download");
  await button(question(page), "Save a copy").click();
  const text = readFileSync(await (await downloading).path(), "utf8");
  await expect(question(page)).toContainText("A copy is in your downloads");
  await button(question(page), "Leave").click();
  await expect(home(page)).toBeVisible();

  await server.restart();
  const copy = await server.api("POST", "/uploads", text);
  expect([await countIn(server, copy.name), await countIn(server, name)]).toEqual([120, 100]);
});
