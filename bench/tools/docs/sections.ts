import { ratesTable, scalingTables } from "../../node/report.ts";
import { table } from "../../node/table.ts";
import { SCENES } from "../../scenes/portable/list.ts";
import { geometricMean } from "../../scenes/portable/statistics.ts";
import type { Result, SceneResult } from "../../scenes/result/file.ts";
import { formatRate } from "../../scenes/result/words.ts";
import { peersTable, targetsTable } from "../targets.ts";
import { loopSentences, loopTable, lossSentence, rangeOf, sceneIn } from "./loops.ts";

export interface Shipped {
  engines: Result[];
  /** It is one of `engines`. */
  node: Result;
  /** A run of its own on Node, beside the other libraries. */
  peers: Result;
}

const WORLD_NAMES = SCENES.filter(({ oneTick }) => oneTick).map(({ name }) => name);

const whole = (value?: number): string => (value ? Math.round(value).toLocaleString("en") : "-");

/** Each section's paragraphs and tables, by the name on its marker. */
export function sectionsOf({ engines, node, peers }: Shipped): Record<string, string[]> {
  // Anybody may add a machine to the site, but only one machine's figures belong in one table.
  const ours = engines
    .filter(({ machine }) => machine.cpu === node.machine.cpu && machine.os === node.machine.os)
    .sort((one, other) => Number(other.score) - Number(one.score));
  const scripted = ours.filter(({ scenes }) => scenes.some(({ javascriptRate }) => javascriptRate));
  const againstPeers = peers.scenes.map((scene) => ({ ...scene, javascriptRate: null }));
  const floor = formatRate(Number(sceneIn(node, "world-10k").floorRate));
  return {
    headline: [
      `[The physics](docs/world.md) is exact, and the loop that you would write by hand is not.
      ${loopSentences(scripted)} ${peerSentence(peers)} All of that is through the public API, at one
      tick a call. [Performance](docs/performance.md) has the rest.`,
    ],
    machine: [machineSentence(node, ours)],
    loops: [loopTable(scripted), lossSentence(scripted)],
    rates: [
      ratesTable(node.scenes, node.machine.simd),
      `The floor, which only moves 10,000 balls, is ${floor} ball-ticks a second in JavaScript.`,
    ],
    peers: [peersTable(peers.scenes)],
    targets: [targetsTable([...node.scenes, ...againstPeers])],
    scaling: node.scaling ? scalingTables(node.scaling) : [],
    runtimes: [runtimesTable(ours)],
  };
}

function machineSentence({ machine, date }: Result, results: Result[]): string {
  const loads = rangeOf(results.flatMap((result) => result.machine.load ?? []));
  return `The shipped results were taken on ${date?.slice(0, 10)}, on ${machine.cores} cores of an
    ${machine.cpu} with ${machine.os}, at a load average of ${loads}.`;
}

function peerSentence({ scenes }: Result): string {
  const ratios = scenes
    .filter(({ unit, peers }) => unit === "ball-ticks" && peers.length > 0)
    .map(({ rate, peers }) => rate / Math.max(...peers.map((peer) => peer.rate)));
  return `Among bricks, in Node, it is ${rangeOf(ratios, whole)} times as fast as the best of Box2D,
    Rapier and planck, which solve a wider problem.`;
}

function runtimesTable(results: Result[]): string {
  const meanOf = (result: Result, figure: (scene: SceneResult) => number | null): number =>
    geometricMean(WORLD_NAMES.map((name) => Number(figure(sceneIn(result, name)))));
  const speeds = results.map((result) => meanOf(result, ({ rate }) => rate));
  return table([
    [
      "Runtime",
      "Score",
      "The world, against the fastest",
      "SIMD against baseline",
      "Balls at 60 Hz",
    ],
    ...results.map((result, at) => {
      const baseline = meanOf(result, ({ baselineRate }) => baselineRate);
      return [
        result.machine.engine,
        whole(result.score),
        `${whole((100 * speeds[at]) / Math.max(...speeds))}%`,
        baseline > 0 ? `${(speeds[at] / baseline).toFixed(2)}×` : "-",
        whole(result.scaling?.ballsAt60Hz),
      ];
    }),
  ]);
}
