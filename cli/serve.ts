import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { integerFlag } from "./flags.ts";
import { siteHandler } from "./site.ts";

/** Always the same, because a browser keeps scores by address. */
const USUAL_PORT = 4690;
/** How long a program that has the port is given to say who it is. */
const ANSWER_MS = 1000;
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
    await once(server.listen(port, address), "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    throw new Error(await whoHas(port));
  }

  const taken = (server.address() as AddressInfo).port;
  console.log(`Phosphor Arcade is at http://127.0.0.1:${taken}/`);
  if (!values.host) return;
  for (const face of Object.values(networkInterfaces()).flat()) {
    if (face?.family !== "IPv4" || face.internal) continue;
    console.log(`On your network:      http://${face.address}:${taken}/`);
  }
}

/** Another port is never taken unasked: a browser would show none of the player's scores there. */
async function whoHas(port: number): Promise<string> {
  const address = `http://127.0.0.1:${port}/`;
  const page = await fetch(address, { redirect: "error", signal: AbortSignal.timeout(ANSWER_MS) })
    .then((response) => response.text())
    .catch(() => "");
  if (page.includes("<title>Phosphor Arcade")) {
    return `port ${port} is in use: Phosphor Arcade is already running at ${address}`;
  }
  return `port ${port} is in use by another program. Stop that, or choose another with --port; a browser keeps separate scores for each port`;
}
