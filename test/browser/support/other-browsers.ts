// Firefox and WebKitGTK, as far as a short game needs them: open an address, and run a function in the page.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

const pathOf = (program: string) => spawnSync("which", [program], { encoding: "utf8" }).stdout?.trim();

async function firefox() {
  // The driver would otherwise loosen the policy that users' browsers have.
  const extraPrefsFirefox = { "security.fileuri.strict_origin_policy": true };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: pathOf("firefox-esr"),
    extraPrefsFirefox,
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    run: (work, given) => page.evaluate(work, given),
    close: () => browser.close(),
  };
}

async function webkit() {
  const spare = createServer().listen(0, "127.0.0.1");
  await once(spare, "listening");
  const { port } = spare.address();
  await once(spare.close(), "close");
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  const post = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass();
  const { sessionId } = await post("", { capabilities: { alwaysMatch: { timeouts: { script: 200_000 } } } });
  return {
    open: (url) => post(`/${sessionId}/url`, { url }),
    run: (work, given) =>
      post(`/${sessionId}/execute/sync`, { script: `return (${work})(...arguments)`, args: [given] }),
    close: async () => void process.kill(-Number(driver.pid)),
  };
}

export const OTHER_BROWSERS = [
  { name: "Firefox", start: firefox, lacking: ["firefox-esr"].filter((program) => !pathOf(program)) },
  { name: "WebKitGTK", start: webkit, lacking: ["WebKitWebDriver", "xvfb-run"].filter((program) => !pathOf(program)) },
];
