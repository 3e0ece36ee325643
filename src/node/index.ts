// Whatever is exported here is promised to keep working.
export type { Pack, PackOptions } from "../print/pack/options.ts";
export { type BattleFile, createBattleFile, openBattleFile, readBattle } from "./disk/battle-file.ts";
export { printPack } from "./print-pack.ts";
export { readSituation } from "./disk/situation.ts";
export { type WorkerPool, workerPool } from "./worker-pool.ts";
