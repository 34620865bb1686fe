// The original's own stages may not be part of this project. The tests that need them read them
// from BLOCKBUSTER_STAGES or from a folder beside the checkout, and are skipped without it.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./command.js";

const ORIGINALS = process.env.BLOCKBUSTER_STAGES ?? join(ROOT, "../shared/data/stages");
export const hasOriginals = existsSync(ORIGINALS);

export const originalFiles = () =>
  readdirSync(ORIGINALS).map((name) => ({ name, bytes: bytesAt(join(ORIGINALS, name)) }));

export const bytesAt = (path) => new Uint8Array(readFileSync(path));
export const fixturePath = (name) => join(ROOT, "tests/fixtures", name);
export const fixture = (name) => bytesAt(fixturePath(name));
