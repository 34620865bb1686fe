import { table } from "../cli/bench-tables.ts";
import { formatRate, type SceneResult } from "./scenes/result.ts";

const RIVALS = {
  "best peer": ({ peers }) => Math.max(0, ...peers.map(({ rate }) => rate)),
  "plain JavaScript": ({ javascriptRate }) => javascriptRate,
  "byte grid": ({ javascriptRate }) => javascriptRate,
  "balls-1k": (_, all) => all.find(({ name }) => name === "balls-1k")?.rate,
} satisfies Record<string, (scene: SceneResult, all: SceneResult[]) => number | null | undefined>;

/** How many times faster than a rival the SIMD build should be. */
const TARGETS: [scene: string, rival: keyof typeof RIVALS, times: number][] = [
  ["balls-3", "best peer", 100],
  ["balls-1k", "best peer", 50],
  ["balls-10k", "best peer", 100],
  ["balls-fast", "best peer", 10],
  ["hits-random", "best peer", 10],
  ["hits-near", "best peer", 10],
  ["balls-1k", "plain JavaScript", 1.5],
  ["balls-10k", "plain JavaScript", 1.5],
  ["hits-random", "plain JavaScript", 2.5],
  ["hits-near", "plain JavaScript", 2.5],
  ["erosion", "byte grid", 7],
  ["balls-10k", "balls-1k", 1],
];

/** The targets whose two sides were both measured, or "" if there are none. */
export function targetsTable(scenes: SceneResult[]): string {
  const rows = TARGETS.flatMap(([name, rival, times]) => {
    const scene = scenes.find((scene) => scene.name === name);
    const theirs = scene && RIVALS[rival](scene, scenes);
    if (!theirs) return [];
    const ratio = scene.rate / theirs;
    const shown = `${ratio.toFixed(ratio < 20 ? 2 : 0)}×`;
    return [[`${name} ÷ ${rival}`, shown, `${times}×`, ratio >= times ? "met" : "MISSED"]];
  });
  return rows.length > 0 ? table([["Ratio", "Measured", "Target", "Verdict"], ...rows]) : "";
}

export function peersTable(scenes: SceneResult[]): string {
  const rows = scenes.flatMap((scene) =>
    scene.peers.map(({ name, rate, ticks, escapes, drift }) => [
      scene.name,
      name,
      formatRate(rate),
      `${ticks ?? "-"}`,
      `${escapes ?? "-"}`,
      drift === undefined ? "-" : `${drift.toFixed(1)}%`,
    ]),
  );
  const head = ["Scene", "Peer", "Rate", "Ticks run", "Escapes", "Speed drift"];
  return rows.length > 0 ? table([head, ...rows]) : "";
}
