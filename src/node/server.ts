import { networkInterfaces } from "node:os";
import { getRequestListener } from "@hono/node-server";
import { LOOPBACK, listen } from "./listen.ts";
import { type AppOptions, appFor } from "../host/app.ts";
import { Folder } from "../host/folder/folder.ts";

export interface ServerOptions extends Pick<AppOptions, "lan" | "report"> {
  readonly folder: string;
  /** Without one: the usual port or, if that is busy, any that is free. */
  readonly port?: number;
}

export interface RunningServer {
  /** The GM's address. With `lan`, it holds their key. */
  readonly url: string;
  /** The same, for other devices. */
  readonly lanUrls: readonly string[];
  readonly folder: string;
  close(): Promise<void>;
}

export async function startServer({ folder: path, port, lan, report }: ServerOptions): Promise<RunningServer> {
  const folder = new Folder(path);
  const page = lan ? `/#key=${folder.keys.gmKey()}` : "/";
  const originOf = (address: string): string => `http://${address}:${listening.port}`;
  const origins = (): string[] => (lan ? lanAddresses().map(originOf) : []);
  const listener = getRequestListener(appFor(folder, { lan, origins, report }).fetch);
  const listening = await listen((request, response) => void listener(request, response), { port, lan });
  return {
    url: originOf(LOOPBACK) + page,
    lanUrls: origins().map((origin) => origin + page),
    folder: folder.shelf.path,
    close: async () => {
      folder.rooms.closeAll();
      await listening.close();
    },
  };
}

/** Home routers hand out 192.168 and 10. Other addresses are more often those of a container or a VPN. */
function lanAddresses(): string[] {
  const rank = (address: string): number => (address.startsWith("192.168.") ? 0 : address.startsWith("10.") ? 1 : 2);
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .sort((a, b) => rank(a) - rank(b));
}
