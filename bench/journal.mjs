// How long a 10,000-entry battle takes to open, and whether a command costs more at its end than near its start.
// Run `npm run build` first.
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Battle } from "../dist/battle/battle.js";
import { viewOf } from "../dist/battle/views/view.js";
import { readScenario } from "../dist/intake/scenario/scenario.js";
import { openBattleFile, saveBattle } from "../dist/node/disk/battle-file.js";

const ENTRIES = 10_000;
const SAMPLES = 300;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function milliseconds(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** Real fighting throughout, none of it undone: as each fight ends, the GM restores the armies and resumes. */
function playUpTo(battle, entries) {
  while (battle.revision < entries || battle.state.outcome) {
    if (!battle.state.outcome) {
      battle.do(battle.journal.present.pending ? { kind: "answer", yes: true } : { kind: "next" });
      continue;
    }
    for (const { id } of battle.state.units) {
      const dials = battle.rules.dials(battle.situationAt(0).state, id);
      const now = battle.rules.dials(battle.state, id);
      for (const { key, value } of dials) {
        if (now.some((dial) => dial.key === key && dial.value !== value))
          battle.do({ kind: "dial", unit: id, key, value });
      }
    }
    const places = battle.situationAt(0).state.units.map(({ id, x, y }) => ({ unit: id, at: [x, y] }));
    battle.do({ kind: "place", places });
    battle.do({ kind: "resume" });
  }
}

/** A step, flushed to the disk, and the GM's view after it. It is undone, so that each sample is the same step. */
function commandTime(battle) {
  const time = milliseconds(() => {
    battle.do({ kind: "next" });
    viewOf(battle, "gm");
  });
  battle.do({ kind: "undo" });
  return time;
}

const folder = mkdtempSync(join(tmpdir(), "sandtable-bench-"));
try {
  for (const example of ["timelords-line-6v6", "palladium-firefight-6v6"]) {
    const battle = Battle.start(readScenario(readFileSync(new URL(`../examples/${example}.yaml`, import.meta.url))), {
      seed: 1,
    });
    battle.do({ kind: "conditions", set: { turnLimit: 10_000 } });
    const files = [100, ENTRIES].map((entries) => {
      const file = join(folder, `${example}-${entries}.battle`);
      playUpTo(battle, entries);
      saveBattle(file, battle.text());
      return file;
    });
    const megabytes = statSync(files[1]).size / 1e6;
    const opening = milliseconds(() => openBattleFile(files[1]).close());
    // The two take turns, so that warming up and other work on the machine fall on both alike.
    const opened = files.map((file) => openBattleFile(file));
    const samples = Array.from({ length: SAMPLES }, () => opened.map((each) => commandTime(each.battle)));
    const [early, late] = [0, 1].map((which) => median(samples.map((pair) => pair[which])));
    for (const each of opened) each.close();
    console.log(`${example}: ${battle.revision} entries (${megabytes.toFixed(1)} MB) open in ${opening.toFixed(0)} ms`);
    console.log(
      `  a command and its view: ${early.toFixed(2)} ms at entry 100, ${late.toFixed(2)} ms at entry ${ENTRIES}`,
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
