// Links the compiled rules into one file for the forecast's threads. In CommonJS's function wrapper V8 can prove that no
// function is ever replaced, and drops the check that every call in an ES module makes.
import { build } from "rolldown";

await build({
  input: "./dist/node/trial-worker.js",
  platform: "node",
  // Packages and Node's own modules. A Windows path starts with a letter too.
  external: /^(?![a-z]:)[\w@]/i,
  output: { file: "dist/node/trial-worker.cjs", format: "cjs", strict: true },
});
