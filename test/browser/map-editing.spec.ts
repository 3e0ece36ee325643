import type { Page } from "@playwright/test";
import { button, drag, map, meadow, middle, near, openMuster, type Point, survey } from "./support/map.ts";
import { expect, test } from "./support/app.ts";

const WOOD = {
  kind: "light-forest",
  area: [
    [200, 200],
    [400, 200],
    [400, 350],
    [200, 350],
  ],
};

/** Opening the panel makes room for it, so the ground is surveyed afterwards. */
async function takeTool(page: Page, name: string) {
  const before = await survey(page);
  await button(page, name).click();
  await expect.poll(async () => (await survey(page)).k).toBeLessThan(before.k);
  return survey(page);
}

/** Base64 of a PNG, 200 by 100. */
function picture(page: Page): Promise<string> {
  return page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 200, height: 100 });
    return canvas.toDataURL().replace(/^.*,/, "");
  });
}

test("an area is drawn corner by corner, and given a name and a bearing", async ({ page, server }) => {
  const saved = await openMuster(page, server);
  const { at } = await takeTool(page, "Draw terrain");
  await button(page, "Gentle slope").click();
  const corners: Point[] = [
    [200, 200],
    [400, 200],
    [20, 20],
  ];
  for (const corner of corners) await page.mouse.click(...at(...corner));
  await page.keyboard.press("Backspace");
  await page.mouse.dblclick(...at(300, 350));
  await page.getByLabel("Name on the map").fill("<b>Gallows</b> Hill");
  await page.getByLabel("Downhill bearing").fill("400");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("at most 360");
  await page.getByLabel("Downhill bearing").fill("90");
  // Straight from typing to dragging: neither change may undo the other.
  await drag(page, at(300, 350), at(320, 380));
  await expect
    .poll(async () => (await saved()).terrain)
    .toEqual([
      {
        kind: "gentle-slope",
        name: "<b>Gallows</b> Hill",
        downhill: 90,
        area: [near(200, 200), near(400, 200), near(320, 380)],
      },
    ]);
  await expect(map(page).getByText("<b>Gallows</b> Hill")).toBeVisible();
});

test("any kind may be a path, which has a width and meets other terrain exactly", async ({ page, server }) => {
  const saved = await openMuster(page, server, meadow({ terrain: [WOOD] }));
  const { at } = await takeTool(page, "Draw terrain");
  await button(page, "River, or other ground").click();
  await page.getByText("Path", { exact: true }).click();
  await page.mouse.click(...at(550, 20));
  await page.mouse.click(...at(403, 198));
  await button(page, "Finish").click();
  await page.getByLabel("Width").fill("40 ft");
  await page.keyboard.press("Enter");
  await expect
    .poll(async () => (await saved()).terrain[1])
    .toMatchObject({ kind: "custom", move: 0, width: "40 ft", path: [near(550, 20), [400, 200]] });
  await page.getByLabel("Kind of ground").selectOption("Road");
  await expect.poll(async () => Object.keys((await saved()).terrain[1]).sort()).toEqual(["kind", "path", "width"]);
});

test("terrain is moved, gains and loses corners, and is deleted", async ({ page, server }) => {
  const saved = await openMuster(page, server, meadow({ terrain: [WOOD] }));
  const area = async () => (await saved()).terrain[0].area;
  const { at } = await takeTool(page, "Draw terrain");
  await page.mouse.click(...at(300, 280));
  await drag(page, at(300, 280), at(350, 280));
  await expect.poll(area).toEqual([near(250, 200), near(450, 200), near(450, 350), near(250, 350)]);
  await drag(page, await middle(button(page, "Add a corner after corner 1")), at(350, 150));
  await button(page, "Corner 4").click();
  await button(page, "Remove corner").click();
  await expect.poll(area).toEqual([near(250, 200), near(350, 150), near(450, 200), near(250, 350)]);
  for (let times = 0; times < 3; times++) await button(page, "Corner 1").press("Delete");
  await expect.poll(area).toEqual([near(350, 150), near(450, 200), near(250, 350)]);
  await button(page, "Delete this terrain").click();
  await expect.poll(async () => (await saved()).terrain).toBeUndefined();
});

test("terrain is drawn, found again and reshaped by keyboard alone", async ({ page, server }) => {
  const saved = await openMuster(page, server);
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  const { k } = await takeTool(page, "Draw terrain");
  await button(page, "Swamp").press("Enter");
  await press("Enter ArrowRight ArrowRight Enter ArrowDown Enter Enter Escape");
  await button(page, "Change what is there").press("Enter");
  await press("Enter");
  await expect(map(page)).toBeFocused();
  await press("Tab Tab");
  await expect(button(page, "Corner 1")).toBeFocused();
  await press("Shift+ArrowUp");
  // A step of the map is 40 pixels, and of a carried thing 10.
  const fromFirst = (area: Point[] = []) => area.map(([x, y]) => [(x - area[0][0]) * k, (y - area[0][1]) * k]);
  await expect
    .poll(async () => fromFirst((await saved()).terrain?.[0].area))
    .toEqual([[0, 0], near(80, 10), near(80, 50)]);
});

test("a picture is laid across the field, then scaled by two points", async ({ page, server }) => {
  const saved = await openMuster(page, server);
  await takeTool(page, "Background picture");
  const choose = (name: string, buffer: Buffer) =>
    page.locator(".board input[type=file]").setInputFiles({ name, mimeType: "image/png", buffer });
  await choose("notes.png", Buffer.from("not a picture"));
  await expect(page.getByRole("alert")).toContainText("notes.png: is not a PNG");
  await choose("valley.png", Buffer.from(await picture(page), "base64"));
  await expect.poll(async () => (await saved()).map).toMatchObject({ width: "600 m", height: "300 m" });

  await button(page, "Scale by two points").click();
  const { at } = await survey(page);
  await page.mouse.click(...at(100, 200));
  await page.mouse.click(...at(400, 200));
  await page.getByLabel("Distance between the two points").fill("2");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("needs its unit");
  // Half the picture's width is 2 km.
  await page.getByLabel("Distance between the two points").fill("2 km");
  await page.keyboard.press("Enter");
  await expect.poll(async () => parseFloat((await saved()).map.width) / 1000).toBeCloseTo(4, 1);
  await button(page, "Remove").click();
  await expect.poll(async () => (await saved()).map).toBeUndefined();
});

test("a Universal VTT file dropped on the map asks how long a cell is", async ({ page, server }) => {
  const saved = await openMuster(page, server);
  const text = JSON.stringify({ resolution: { map_size: { x: 20, y: 10 } }, image: await picture(page) });
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "keep.dd2vtt"));
    return transfer;
  }, text);
  await map(page).dispatchEvent("drop", { dataTransfer });
  await page.getByRole("textbox", { name: "One cell" }).fill("100 ft");
  await page.keyboard.press("Enter");
  // 20 and 10 cells of 30.48 m.
  await expect.poll(async () => (await saved()).map).toMatchObject({ width: "609.6 m", height: "304.8 m" });
});

test("terrain is drawn in one stroke, and picking a unit puts the pen down", async ({ page, server }) => {
  const saved = await openMuster(page, server);
  const { at } = await takeTool(page, "Draw terrain");
  await button(page, "Swamp").click();
  await page.mouse.move(...at(200, 200));
  await page.mouse.down();
  for (const [east, south] of WOOD.area.slice(1)) await page.mouse.move(...at(east, south));
  await page.mouse.up();
  await expect
    .poll(async () => (await saved()).terrain)
    .toEqual([{ kind: "swamp", area: WOOD.area.map((corner) => near(...corner)) }]);
  await page
    .getByRole("navigation")
    .getByRole("button", { name: /^Scouts/ })
    .click();
  await expect(button(page, "Pick and pan")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Draw terrain").click();
  await expect(button(page, "Road")).toBeVisible();
});
