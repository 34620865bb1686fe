import { PINNED_HASHES, SCENES_VERSION } from "../../bench/scenes/pins.ts";

/** A result of one scene. Its figures are nobody's. */
export function madeUpResult({ version = SCENES_VERSION, cpu = "Test CPU", ...scene } = {}) {
  const rates = { rate: 2e6, margin: 1, baselineRate: 1e6, javascriptRate: null, peers: [] };
  return {
    version,
    machine: { cpu, architecture: "arm64", os: "Linux", engine: "Node 20", simd: true },
    scenes: [{ name: "erosion", unit: "steps", hash: PINNED_HASHES.erosion, ...rates, ...scene }],
  };
}
