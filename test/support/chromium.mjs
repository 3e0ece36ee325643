import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function find() {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return process.env.SANDTABLE_CHROMIUM ?? [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

function install() {
  const debianAsRoot = process.getuid?.() === 0 && existsSync("/usr/bin/apt-get");
  const command = debianAsRoot
    ? "apt-get update -qq && apt-get install -y -qq chromium"
    : "npx playwright install chromium";
  execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  return find();
}

/** How to launch a real Chromium, which is installed first if there is none. Browser tests are never skipped. */
export function launchOptions() {
  return {
    executablePath: find() ?? install(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
  };
}
