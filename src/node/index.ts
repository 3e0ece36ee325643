// Whatever is exported here is promised to keep working.
export { type BattleFile, createBattleFile, openBattleFile, readBattle } from "./battle-file.ts";
export { printPack } from "./print-pack.ts";
export { readSituation } from "./situation.ts";
export { type WorkerPool, workerPool } from "./worker-pool.ts";
