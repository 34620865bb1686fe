import { table } from "../node/table.ts";
import type { SceneResult } from "../scenes/result/file.ts";
import { formatRate } from "../scenes/result/words.ts";

type RivalRate = (scene: SceneResult) => number | null | undefined;

const RIVALS = {
  "best peer": ({ peers }) => Math.max(0, ...peers.map((peer) => peer.rate)),
  JavaScript: ({ javascriptRate }) => javascriptRate,
} satisfies Record<string, RivalRate>;

/** How many times faster than a rival the SIMD build should be. */
const TARGETS: [scene: string, rival: keyof typeof RIVALS, times: number][] = [
  ["world-1k", "JavaScript", 2],
  ["world-10k", "JavaScript", 2],
  ["world-100k", "JavaScript", 2],
  ["world-1k", "best peer", 100],
  ["world-10k", "best peer", 100],
  ["world-gravity", "best peer", 20],
  ["world-rocks", "best peer", 10],
  ["world-craters", "JavaScript", 5],
  ["hits-random", "best peer", 10],
  ["hits-random", "JavaScript", 2.5],
  ["erosion", "JavaScript", 7],
];

export const times = (ratio: number): string => `${ratio.toFixed(ratio < 20 ? 2 : 0)}×`;

/** The targets whose two sides were both measured, or "" if there are none. */
export function targetsTable(scenes: SceneResult[]): string {
  const rows = TARGETS.flatMap(([name, rival, target]) => {
    const scene = scenes.find((each) => each.name === name && RIVALS[rival](each));
    const theirs = scene && RIVALS[rival](scene);
    if (!theirs) return [];
    const ratio = scene.rate / theirs;
    return [[`${name} ÷ ${rival}`, times(ratio), `${target}×`, ratio >= target ? "met" : "MISSED"]];
  });
  return rows.length > 0 ? table([["Ratio", "Measured", "Target", "Verdict"], ...rows]) : "";
}

export function peersTable(scenes: SceneResult[]): string {
  const rows = scenes.flatMap((scene) =>
    scene.peers.map(({ name, rate }) => [
      scene.name,
      name,
      formatRate(rate),
      times(scene.rate / rate),
    ]),
  );
  return rows.length > 0
    ? table([["Scene", "Peer", "Rate", "The core is faster by"], ...rows])
    : "";
}
