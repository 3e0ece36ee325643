// What was typed is what is used, and nothing is lost or moved without a question.
import { button, expectAccessible, field, fill, group, openExample, unitList } from "./support/muster.ts";
import { expect, test } from "./support/app.ts";

const rifle = { name: "Rail gun", damage: "1D4x10 M.D.", range: "1219.2 m" };
const troop = (name, count) => ({ name, count, speed: 12, attacks: 4, hp: 20, mdc: 50, weapons: [rifle] });
const band = {
  name: "Band",
  at: [0, 0],
  troops: [troop("Guard", 10), troop("Gunners", 5), troop("Scouts", 3)],
  characters: [{ name: "Ash" }, { name: "Bo", troop: 2 }],
};
const walkers = { name: "Ley walkers", at: [300, 0], order: { attack: "Band" }, troops: [troop("Walkers", 8)] };
const skirmish = {
  rules: "palladium",
  measures: "metric",
  sides: [
    { name: "Blue", units: [band] },
    { name: "Red", units: [walkers] },
  ],
};

async function type(input, text) {
  await input.selectText();
  await input.pressSequentially(text);
  await input.press("Tab");
}

test("figures and names are stored as typed, whatever they pass through on the way", async ({ page, server }) => {
  const saved = await openExample(page, server, skirmish);
  const units = async () => (await saved()).sides.map(({ units: [first] }) => first);
  await type(field(page, "Unit name"), "Ley walkers");
  await expect(field(page, "Unit name")).toHaveAccessibleDescription(/Another unit has this name.* still Band/);
  expect(await units()).toMatchObject([{ name: "Band" }, { order: { attack: "Band" } }]);
  await button(page, "Start the battle").click();
  await expect(field(page, "Unit name")).toBeFocused();
  await type(field(page, "Unit name"), "Ley walkers 2");
  expect(await units()).toMatchObject([{ name: "Ley walkers 2" }, { order: { attack: "Ley walkers 2" } }]);

  const guard = group(page, "Troop group 1");
  await button(guard, "Skills").click();
  await button(guard, "Add skill").click();
  await button(guard, "Add skill").click();
  await type(field(guard, "Skill").last(), "2nd sight");
  await button(page, /^Counter, position/).click();
  await type(field(page, "Position: east (m)"), "-100 ft");
  await type(field(page, "Position: south (m)"), "1,000.5");
  const [unit] = await units();
  expect(unit.troops[0].skills).toEqual({ Armorer: 50, "2nd sight": 50 });
  expect(unit.at).toEqual([-30.48, 1000.5]);

  await button(unitList(page), /^Rules and conditions/).click();
  await button(page, /^Single rulings/).click();
  await type(field(page, "SDC to one mega-damage point"), "1000");
  expect((await saved()).rulings).toEqual({ megaDamageRatio: 1000 });
  expect((await server.api("GET", "/files")).files).toHaveLength(1);
});

test("removing a troop group asks what becomes of its character", async ({ page, server }) => {
  const saved = await openExample(page, server, skirmish);
  const characters = async () => (await saved()).sides[0].units[0].characters;
  const question = page.getByRole("dialog", { name: "Remove Guard?" });
  await button(page, "Remove Guard").click();
  await expectAccessible(page);
  await button(question, "Cancel").click();
  expect((await saved()).sides[0].units[0]).toEqual(band);

  await button(page, "Remove Guard").click();
  await field(question, "What becomes of Ash?").selectOption("Join Scouts");
  await button(question, "Remove the group").click();
  expect(await characters()).toEqual([
    { name: "Ash", troop: "Scouts" },
    { name: "Bo", troop: "Gunners" },
  ]);
  await button(page, "Undo").click();
  await button(page, "Remove Scouts").click();
  expect(await characters()).toEqual(band.characters);
});

test("a troop in the library is replaced only when asked, and can be put back", async ({ page, server }) => {
  await openExample(page, server, skirmish);
  const guard = group(page, "Troop group 1");
  const kept = async () =>
    (await server.api("GET", "/library")).data.troops.map(({ troop: { name, count } }) => `${name} ${count}`);
  const keep = async (answer, outcome) => {
    await button(guard, "Keep in the library").click();
    if (answer) await button(page.getByRole("dialog", { name: "The library already has Guard" }), answer).click();
    await expect(guard.getByRole("status")).toHaveText(outcome);
  };
  await keep(null, "Kept as Guard");
  await fill(guard, { "How many": 30 });
  await keep("Cancel", "");
  expect(await kept()).toEqual(["Guard 10"]);
  await keep("Replace it", "Replaced Guard");
  expect(await kept()).toEqual(["Guard 30"]);
  await button(guard, "Put back the old one").click();
  await expect.poll(kept).toEqual(["Guard 10"]);
  await keep("Keep both", "Kept as Guard 2");
  expect(await kept()).toEqual(["Guard 10", "Guard 2 30"]);
});

test("at 1280 px no box cuts its figure short, and no file picker narrows its choice", async ({ page, server }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openExample(page, server, skirmish);
  await expect(field(page, "Damage").first()).toHaveValue("1D4x10 M.D.");
  const cut = await page
    .locator(".desk input")
    .evaluateAll((inputs: HTMLInputElement[]) =>
      inputs.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.value),
    );
  expect(cut).toEqual([]);

  await button(page, "Background picture").click();
  await button(page, "Import").click();
  await page.getByRole("menuitem", { name: /^A roster/ }).click();
  await expect(page.locator("[type=file]:not([accept])")).toHaveCount(2);
  await field(page, "File to import").setInputFiles("examples/palladium-bridge-raid.yaml");
  await expect(page.getByRole("alert")).toContainText("Open a file on the home page");
});
