import { Hono } from "hono";
import { z } from "zod";
import { LARGEST_SEED } from "../../core/dice/random.ts";
import { withKey } from "../../core/setup/setup.ts";
import { mapping, name } from "../../core/setup/values.ts";
import { valueAt } from "../../intake/scenario/cross-checks.ts";
import { LARGEST_SCENARIO_FILE } from "../../intake/scenario/scenario.ts";
import { LARGEST_BATTLE_FILE } from "../../node/disk/battle-file-store.ts";
import type { Folder } from "../folder/folder.ts";
import { atMost, bodyOf } from "../refusals.ts";

const written = z.record(z.string(), z.unknown());
const file = z.string();
const seed = z.int().min(0).max(LARGEST_SEED).optional();

const creationSchema = z.union(
  [
    mapping({ scenario: written }),
    mapping({ example: file, start: z.boolean().optional(), seed }),
    mapping({ start: file, seed }),
    mapping({ copy: file }),
    mapping({ restore: file }),
  ],
  { error: "give one of scenario, example, start, copy or restore" },
);
const draftSchema = mapping({ data: written, version: z.string(), keepPicture: z.boolean().optional() });

export function folderRoutes(folder: Folder): Hono {
  return new Hono()
    .get("/files", (context) => context.json(folder.view()))
    .post("/files", atMost(LARGEST_SCENARIO_FILE), async (context) =>
      context.json(folder.create(await bodyOf(context, creationSchema)), 201),
    )
    .post("/uploads", atMost(LARGEST_BATTLE_FILE), async (context) =>
      context.json(folder.upload(new Uint8Array(await context.req.arrayBuffer()), context.req.query("name")), 201),
    )
    .get("/files/:name", (context) =>
      context.body(folder.bytesOf(context.req.param("name")) as Uint8Array<ArrayBuffer>, 200, {
        "Content-Type": "application/octet-stream",
        "Content-Disposition": "attachment",
      }),
    )
    .patch("/files/:name", atMost(10_000), async (context) => {
      const { title } = await bodyOf(context, mapping({ title: name }));
      return context.json(folder.rename(context.req.param("name"), title));
    })
    .delete("/files/:name", (context) => context.json(folder.moveToBin(context.req.param("name"))))
    .get("/scenarios/:name", (context) => context.json(folder.draft(context.req.param("name"))))
    .put("/scenarios/:name", atMost(LARGEST_SCENARIO_FILE), async (context) => {
      const { data, version, keepPicture } = await bodyOf(context, draftSchema);
      const scenario = context.req.param("name");
      const whole = keepPicture ? withKey(data, "map.image", valueAt(folder.draft(scenario).data.map, "image")) : data;
      return context.json({ version: folder.saveDraft(scenario, { data: whole, version }) });
    });
}
