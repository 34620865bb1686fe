// Vitest runs this once, before any test of the package.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), "phosphor-arcade-"));
  project.provide("sharedFolder", folder);
  return () => rmSync(folder, { recursive: true });
}
