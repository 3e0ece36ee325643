// Makes a fresh clone runnable: installs when the lock file is newer than the install, then builds.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const installed = changed("node_modules/.package-lock.json") >= changed("package-lock.json");

// Installing builds too, through the `prepare` script.
execSync(installed ? "npm run --silent build" : "npm ci --include=dev", { stdio: "inherit" });
