import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { getRequestListener } from "@hono/node-server";
import { InputError } from "../core/errors.ts";
import { type AppOptions, appFor } from "./app.ts";
import { Folder } from "./folder.ts";

/** SAND, on a telephone's keys. */
const USUAL_PORT = 7263;
const ANY_PORT = 0;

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
  const originOf = (address: string): string => `http://${address}:${(server.address() as AddressInfo).port}`;
  const origins = (): string[] => (lan ? lanAddresses().map(originOf) : []);
  const listener = getRequestListener(appFor(folder, { lan, origins, report }).fetch);
  const server = createServer((request, response) => void listener(request, response));
  const host = lan ? "0.0.0.0" : "127.0.0.1";
  if (!(await listens(server, port ?? USUAL_PORT, host))) {
    if (port !== undefined || !(await listens(server, ANY_PORT, host))) {
      throw new InputError(`Port ${port} is in use or not allowed: choose another, or leave out --port`);
    }
  }
  return {
    url: originOf("127.0.0.1") + page,
    lanUrls: origins().map((origin) => origin + page),
    folder: folder.shelf.path,
    close: async () => {
      folder.rooms.closeAll();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

async function listens(server: Server, port: number, host: string): Promise<boolean> {
  try {
    await once(server.listen(port, host), "listening");
    return true;
  } catch (error) {
    if (["EADDRINUSE", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) return false;
    throw error;
  }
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
