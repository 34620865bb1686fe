import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { integerFlag } from "./flags.ts";
import { siteHandler } from "./site.ts";

/** Always the same if it can be, because a browser keeps scores by address. */
const USUAL_PORT = 4690;
/** Where the build puts the site. */
const SITE = "./site/";

export async function serve(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { port: { type: "string" }, host: { type: "boolean" } },
  });
  const port = values.port === undefined ? USUAL_PORT : integerFlag("port", values.port, 65535);
  const address = values.host ? "0.0.0.0" : "127.0.0.1";
  const server = createServer(siteHandler(fileURLToPath(new URL(SITE, import.meta.url))));
  try {
    await listen(server, port, address);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    if (values.port !== undefined) throw new Error(`port ${port} is in use; try --port 0`);
    await listen(server, 0, address);
  }

  const taken = (server.address() as AddressInfo).port;
  console.log(`Phosphor Arcade is at http://127.0.0.1:${taken}/`);
  if (!values.host) return;
  for (const face of Object.values(networkInterfaces()).flat()) {
    if (face?.family !== "IPv4" || face.internal) continue;
    console.log(`On your network:      http://${face.address}:${taken}/`);
  }
}

async function listen(server: Server, port: number, address: string): Promise<void> {
  await once(server.listen(port, address), "listening");
}
