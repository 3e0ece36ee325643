export { readSituation } from "./situation.ts";
