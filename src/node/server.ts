import { hostname, networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { getRequestListener } from "@hono/node-server";
import { getConnInfo } from "@hono/node-server/conninfo";
import { serveStatic } from "@hono/node-server/serve-static";
import type { Network } from "../host/access/guards.ts";
import { appFor, type Surroundings } from "../host/app.ts";
import type { Files } from "../host/files.ts";
import { Folder } from "../host/folder/folder.ts";
import { diskFiles } from "./disk/disk-files.ts";
import { LOOPBACK, listen } from "./listen.ts";
import { printPack } from "./print-pack.ts";

const shipped = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export interface ServerOptions extends Pick<Network, "lan">, Pick<Surroundings, "report"> {
  readonly files: Files;
  /** Without one: the usual port or, if that is busy, any that is free. */
  readonly port?: number;
}

export interface RunningServer {
  /** The GM's address. With `lan`, it holds their key. */
  readonly url: string;
  /** The same, for other devices. */
  readonly lanUrls: readonly string[];
  close(): Promise<void>;
}

export async function startServer({ files, port, lan, report }: ServerOptions): Promise<RunningServer> {
  const folder = new Folder(files, diskFiles(shipped("examples")));
  const page = lan ? `/#key=${await folder.keys.gmKey()}` : "/";
  const originOf = (address: string): string => `http://${address}:${listening.port}`;
  const origins = (): string[] => (lan ? lanAddresses().map(originOf) : []);
  const addressOf: Network["addressOf"] = (context) => getConnInfo(context).remote.address ?? "";
  const network = { lan, origins, addressOf, computer: hostname().toLowerCase() };
  const pages = serveStatic({ root: shipped("dist/web") });
  const listener = getRequestListener(appFor(folder, { network, pages, printPack, report }).fetch);
  const listening = await listen((request, response) => void listener(request, response), { port, lan });
  return {
    url: originOf(LOOPBACK) + page,
    lanUrls: origins().map((origin) => origin + page),
    close: async () => {
      await listening.close();
      await folder.battles.closeAll();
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
