import { fileURLToPath } from "node:url";
import { PINNED_HASHES } from "../../../bench/scenes/pins.ts";
import { Samples } from "../../../bench/scenes/portable/statistics.ts";

const fixture = (name) =>
  fileURLToPath(new URL(`../../fixtures/bench/${name}.json`, import.meta.url));

/** What the releases measured and wrote: the second's command, page and WASI program. */
export const VERSION_1 = fixture("version-1");
export const VERSION_2 = ["node", "chromium", "native"].map((name) => fixture(`version-2/${name}`));

/** A result of one scene, with 20 samples spread evenly about `rate`. Its figures are nobody's. */
export function madeUpResult({
  cpu = "Test CPU",
  rate = 2e6,
  spread = 0.02,
  count = 20,
  top,
  ...scene
} = {}) {
  const samples = Array.from(
    { length: count },
    (_, at) => rate * (1 + spread * ((2 * at) / (count - 1) - 1)),
  );
  const { low, high, margin } = new Samples(samples);
  const hash = PINNED_HASHES.erosion;
  const figures = {
    rate,
    low,
    high,
    margin,
    samples,
    baselineRate: 1e6,
    javascriptRate: null,
    peers: [],
  };
  return {
    version: 2,
    machine: { cpu, architecture: "arm64", os: "Linux", engine: "Node 20", simd: true },
    scenes: [{ name: "erosion", unit: "steps", hash, pinned: hash, ...figures, ...scene }],
    ...top,
  };
}

export const hashesOf = ({ scenes }) =>
  Object.fromEntries(scenes.map(({ name, hash }) => [name, hash]));
