import { expect, test } from "./support.ts";
import { button, example } from "./table.ts";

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
