import { fileURLToPath } from "node:url";
import { PINNED_HASHES } from "../../../bench/scenes/pins.ts";
import { Samples } from "../../../bench/scenes/portable/statistics.ts";

/** What the first release measured and wrote. */
export const VERSION_1 = fileURLToPath(
  new URL("../../fixtures/bench/version-1.json", import.meta.url),
);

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
