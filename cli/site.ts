import { readdirSync, readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".jpg": "image/jpeg",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Serves a folder from memory. No request ever becomes a path on the disc. */
export function siteHandler(folder: string): RequestListener {
  const files = new Map(filesIn(folder, "/"));
  return (request, response) => {
    const path = (request.url ?? "/").split("?")[0].replace(/\/$/, "/index.html");
    const body = files.get(path);
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { allow: "GET, HEAD" }).end();
    } else if (!body) {
      response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
    } else {
      const zipped = /\bgzip\b/.test(String(request.headers["accept-encoding"]));
      response.writeHead(200, {
        "content-type": TYPES[extname(path)] ?? "text/plain; charset=utf-8",
        // The names of assets carry a hash of their content.
        "cache-control": path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
        vary: "accept-encoding",
        ...(zipped && { "content-encoding": "gzip" }),
      });
      response.end(zipped ? gzipSync(body) : body);
    }
  };
}

function* filesIn(folder: string, prefix: string): Generator<[string, Buffer]> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* filesIn(path, `${prefix}${entry.name}/`);
    else yield [prefix + entry.name, readFileSync(path)];
  }
}
