import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { diskFiles } from "../../src/node/disk/disk-files.ts";
import { scratchFolder } from "../support/cli.ts";
import { openTable } from "../support/table.ts";

const FORD = readFileSync("examples/timelords-ford.yaml", "utf8");
const UNFINISHED = {
  title: "Half done",
  rules: "timelords",
  sides: [{ name: "", units: [{ troops: [], at: [1, 2] }] }],
};
const names = (files: { name: string }[]) => files.map(({ name }) => name).sort();

describe("the folder", () => {
  test("every example opens as a battle, and none overwrites another", async () => {
    const { gm } = await openTable();
    const { examples } = await gm.ask("GET", "/files");
    expect(names(examples)).toEqual(readdirSync("examples").filter((name) => name.endsWith(".yaml")));
    for (const { name, title } of [...examples, examples[0]]) {
      const made = await gm.ask("POST", "/files", { example: name, start: true });
      expect(made).toMatchObject({ kind: "battle", title, finished: false, fault: null });
    }
    expect((await gm.ask("GET", "/files")).files).toHaveLength(examples.length + 1);
  });

  test.each([
    ["The Ford at Dawn", "the-ford-at-dawn.yaml"],
    ["../../Maren’s last stand", "marens-last-stand.yaml"],
    ["<img onerror=x>", "img-onerror-x.yaml"],
    ["Битва при Łodzi", "битва-при-łodzi.yaml"],
    ["CON", "con-1.yaml"],
    ["?!", "untitled.yaml"],
    ["戦".repeat(200), `${"戦".repeat(50)}.yaml`],
  ])("a scenario called %s is filed safely", async (title, name) => {
    const { gm, stored } = await openTable();
    expect(await gm.ask("POST", "/files", { scenario: { ...UNFINISHED, title } })).toMatchObject({ name, title });
    expect(await stored.names()).toEqual([name]);
    expect((await gm.ask("GET", `/scenarios/${encodeURIComponent(name)}`)).data.title).toBe(title);
  });

  test.each(["yaml", "battle"])("a .%s file is copied, renamed, binned and restored", async (extension) => {
    const { gm, start, stored } = await openTable();
    await start("timelords-ford");
    const copy = await gm.ask("POST", "/files", { copy: `holding-the-ford.${extension}` });
    expect(copy).toMatchObject({ name: `holding-the-ford-copy.${extension}`, title: "Holding the ford (copy)" });
    const renamed = await gm.ask("PATCH", `/files/${copy.name}`, { title: "Second try" });
    expect(renamed).toMatchObject({ name: `second-try.${extension}`, title: "Second try" });
    const text = await stored.read(renamed.name);
    const binned = await gm.ask("DELETE", `/files/${renamed.name}`);
    const listing = await gm.ask("GET", "/files");
    expect(names(listing.files)).toEqual(["holding-the-ford.battle", "holding-the-ford.yaml"]);
    expect(names(listing.bin)).toEqual([renamed.name]);

    await stored.write(renamed.name, "Something newer");
    const restored = await gm.ask("POST", "/files", { restore: binned.name });
    expect(restored.name).toBe(`second-try-2.${extension}`);
    expect((await gm.call("GET", `/files/${restored.name}`)).text).toBe(text);
    expect(await stored.read(renamed.name)).toBe("Something newer");
  });

  test("a downloaded battle goes on in another folder from the same moment", async () => {
    const [here, there] = [await openTable(), await openTable()];
    const battle = await here.start("palladium-bridge-raid");
    const { view } = await battle.send({ kind: "finish-turn" });
    const { name } = await there.gm.ask("POST", "/uploads", (await here.gm.call("GET", `/files/${battle.name}`)).text);
    expect((await there.gm.ask("GET", `/battles/${name}/view`)).view).toEqual(view);
  });

  test.each([
    ["", /not a scenario/],
    ["name,count\nSpears,30\n", /not a scenario/],
    ["rules: timelords\nsides: [", /bad\.yaml:2/],
    ['{"sandtable":"battle","format":99}', /newer Sandtable/],
  ])("an upload of %j is refused, and leaves nothing behind", async (text, message) => {
    const { gm, stored } = await openTable();
    const answer = await gm.call("POST", "/uploads?name=bad.yaml", text);
    expect([answer.status, answer.json().message]).toEqual([400, expect.stringMatching(message)]);
    expect(await stored.names()).toEqual([]);
  });

  test("a damaged battle is listed with its fault, and a copy keeps what is sound", async () => {
    const { gm, start, stored } = await openTable();
    const battle = await start("timelords-ford");
    for (let step = 0; step < 3; step++) await battle.send({ kind: "note", text: `Note ${step}` });
    const lines = (await stored.read(battle.name)).split("\n");
    await stored.write("hurt.battle", lines.with(2, "rubbish").join("\n"));
    await stored.write("package.json", '{ "name": "no scenario" }');
    const { files } = await gm.ask("GET", "/files");
    expect(names(files)).toEqual(["holding-the-ford.battle", "holding-the-ford.yaml", "hurt.battle"]);
    expect(files.find(({ fault }: { fault: string }) => fault).fault).toMatch(/line 3.*damaged/);
    const copy = await gm.ask("POST", "/files", { copy: "hurt.battle" });
    const log = (await gm.call("GET", `/battles/${copy.name}/log`)).text;
    expect(log.match(/Note \d/g)).toEqual(["Note 0"]);
  });

  test("nothing outside it is read or written, by path or by link", async () => {
    const outside = scratchFolder();
    const folder = join(outside, "battles");
    mkdirSync(folder);
    writeFileSync(join(outside, "private.yaml"), FORD);
    writeFileSync(join(folder, "mine.yaml"), FORD);
    symlinkSync(join(outside, "private.yaml"), join(folder, "link.yaml"));
    symlinkSync(join(outside, "private.yaml"), join(folder, "troop-library.json"));
    symlinkSync(outside, join(folder, "bin"));
    const { gm } = await openTable({ files: diskFiles(folder), lan: true });
    const paths = ["../private.yaml", "..\\private.yaml", join(outside, "private.yaml"), "bin/private.yaml"];
    for (const name of [...paths, "link.yaml", ".sandtable-keys.json", "mine.yaml\0"]) {
      const part = encodeURIComponent(name);
      const answers = [
        await gm.call("GET", `/files/${part}`),
        await gm.call("DELETE", `/files/${part}`),
        await gm.call("PATCH", `/files/${part}`, { title: "Mine" }),
        await gm.call("GET", `/scenarios/${part}`),
        await gm.call("PUT", `/scenarios/${part}`, { data: UNFINISHED, version: "" }),
        await gm.call("GET", `/battles/${part}/view`),
      ];
      for (const how of ["copy", "start", "restore", "example"]) {
        answers.push(await gm.call("POST", "/files", { [how]: name }));
      }
      expect(
        answers.map(({ status }) => status),
        name,
      ).toEqual(answers.map(() => 404));
    }
    expect((await gm.call("POST", "/files", { restore: "private.yaml" })).status).toBe(404);
    expect((await gm.call("DELETE", "/files/mine.yaml")).status).toBe(400);
    await gm.ask("PUT", "/library", await gm.ask("GET", "/library"));
    expect(await gm.ask("GET", "/files")).toMatchObject({ files: [{ name: "mine.yaml" }], bin: [] });
    expect(readdirSync(outside)).toEqual(["battles", "private.yaml"]);
    expect(readFileSync(join(outside, "private.yaml"), "utf8")).toBe(FORD);
  });
});

describe("a draft", () => {
  test("saves and reopens though it does not check, and starts no battle", async () => {
    const { gm, stored } = await openTable();
    const { name } = await gm.ask("POST", "/files", { scenario: UNFINISHED });
    const { version } = await gm.ask("GET", `/scenarios/${name}`);
    const data = { ...UNFINISHED, turn: "soon", notes: "yes: no\n# not a comment\n", scale: "12", terrain: [] };
    await gm.ask("PUT", `/scenarios/${name}`, { data, version });
    expect((await gm.ask("GET", `/scenarios/${name}`)).data).toEqual(data);
    expect(parse(await stored.read(name))).toEqual(data);
    const refusal = await gm.call("POST", "/files", { start: name });
    expect([refusal.status, refusal.json().message]).toEqual([400, expect.stringMatching(/at least two sides/)]);
    expect(await stored.names()).toEqual([name]);
  });

  test("is not overwritten by a tab that has an older version", async () => {
    const { gm } = await openTable();
    const path = `/scenarios/${(await gm.ask("POST", "/uploads", FORD)).name}`;
    const { data, version } = await gm.ask("GET", path);
    const saved = await gm.ask("PUT", path, { data: { ...data, title: "First tab" }, version });
    expect((await gm.call("PUT", path, { data: { ...data, title: "Second tab" }, version })).status).toBe(409);
    expect(await gm.ask("GET", path)).toMatchObject({ data: { title: "First tab" }, version: saved.version });
  });

  test("keeps its picture when that is not sent again", async () => {
    const { gm } = await openTable();
    const map = { image: "data:image/png;base64,AAAA", width: "10 m", height: "10 m" };
    const path = `/scenarios/${(await gm.ask("POST", "/files", { scenario: { ...UNFINISHED, map } })).name}`;
    const { version } = await gm.ask("GET", path);
    const data = { ...UNFINISHED, map: { width: "20 m", height: "10 m" } };
    await gm.ask("PUT", path, { data, version, keepPicture: true });
    expect((await gm.ask("GET", path)).data.map).toEqual({ ...map, width: "20 m" });
  });

  test("is never replaced by what could not be opened again", async () => {
    const { gm, stored } = await openTable();
    const { name } = await gm.ask("POST", "/uploads", FORD);
    const { version } = await gm.ask("GET", `/scenarios/${name}`);
    const deep = `{"version":"${version}","data":{"rules":${"[".repeat(50_000)}${"]".repeat(50_000)}}}`;
    for (const body of [{ data: { title: "No rules" }, version }, { data: [], version }, deep, "{"]) {
      expect((await gm.call("PUT", `/scenarios/${name}`, body)).status).toBe(400);
    }
    expect(await stored.read(name)).toBe(FORD);
  });
});

test("the troop library is kept, checked, and guarded against a stale tab", async () => {
  const { gm } = await openTable();
  const { data: empty, version } = await gm.ask("GET", "/library");
  const data = { format: 1, troops: [{ rules: "timelords", troop: { name: "Pikes", count: 30 } }] };
  expect((await gm.call("PUT", "/library", { data: { format: 1, troops: [{}] }, version })).status).toBe(400);
  await gm.ask("PUT", "/library", { data, version });
  expect((await gm.call("PUT", "/library", { data: empty, version })).status).toBe(409);
  expect((await gm.ask("GET", "/library")).data).toEqual(data);
  expect((await gm.ask("GET", "/files")).files).toEqual([]);
});
