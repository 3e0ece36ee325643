import { Server } from "node:net";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { listen } from "./listen.ts";

/** As on Windows and macOS, every address and loopback do not clash. */
function keepAddressesApart() {
  if (process.platform !== "linux") return;
  const real = Reflect.get(Server.prototype, "listen");
  const standIn = vi.spyOn(Server.prototype, "listen").mockImplementation(function (port, host) {
    return real.call(this, port, host === "0.0.0.0" ? "127.0.0.2" : host);
  });
  onTestFinished(() => standIn.mockRestore());
}

const saying = (word: string) => (_, response) => response.setHeader("Connection", "close").end(word);

describe.each([
  ["this system", () => undefined],
  ["Windows and macOS", keepAddressesApart],
])("on %s", (_, prepare) => {
  test.each([
    [false, false],
    [false, true],
    [true, false],
    [true, true],
  ])("a port held with lan %s is refused with lan %s, until it is let go", async (firstLan, lan) => {
    prepare();
    const first = await listen(saying("first"), { port: 0, lan: firstLan });
    const { port } = first;
    const answer = async () => (await fetch(`http://127.0.0.1:${port}`)).text();
    await expect(listen(saying("second"), { port, lan })).rejects.toThrow(`Port ${port} is in use`);
    expect(await answer()).toBe("first");
    await first.close();
    const second = await listen(saying("second"), { port, lan });
    expect(await answer()).toBe("second");
    await second.close();
  });
});
