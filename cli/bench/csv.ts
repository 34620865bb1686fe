import { stringify } from "csv-stringify/sync";
import { Samples } from "../../bench/scenes/portable/statistics.ts";
import { type Result, type SceneResult, scoreVersionOf } from "../../bench/scenes/result/file.ts";

const COLUMNS = [
  ...["scene", "runner", "unit", "balls", "workers", "rate", "low", "high", "p50", "p99"],
  ...["hash", "pinned", "samples", "score", "ballsAt60Hz", "complete", "date", "package", "wasm"],
  ...["cpu", "architecture", "os", "engine", "cores", "load", "clockStep", "scoreVersion"],
];

/** A spreadsheet would take a hash such as 447e62 for a number, and 1.2.3 for a date. */
const marked = (mark: string, text: string | undefined): string => (text ? mark + text : "");

/** A row for each runner of each scene, and for each point of the curves. */
export function csvOf(results: Result[]): string {
  const rows = results.flatMap((result) => {
    const { machine, scenes, scaling, ...record } = result;
    const fastest = machine.simd ? "simd" : "baseline";
    const common = {
      ...machine,
      ...record,
      package: marked("v", record.package),
      wasm: marked("sha256:", record.wasm?.[fastest]),
      complete: `${record.complete}`,
      scoreVersion: record.score === undefined ? "" : scoreVersionOf(result),
      ballsAt60Hz: scaling?.ballsAt60Hz,
    };
    const points = [...(scaling?.balls ?? []), ...(scaling?.workers ?? [])];
    return [
      ...scenes.flatMap((scene) => runnersOf(scene, fastest)),
      ...points.map((point) => ({
        scene: "scaling",
        runner: fastest,
        unit: "ball-ticks",
        ...point,
      })),
    ].map((row) => ({ ...common, ...row }));
  });
  return stringify(rows, { columns: COLUMNS, header: true, bom: true, escape_formulas: true });
}

function runnersOf(scene: SceneResult, fastest: string): object[] {
  const row = (
    runner: string,
    rate: number | null | undefined,
    samples: number[] = [],
    more = {},
  ) => {
    const { low, high } = samples.length > 0 ? new Samples(samples) : { low: "", high: "" };
    const figures = { rate, low, high, samples: samples.join(" | ") };
    return rate ? [{ scene: scene.name, unit: scene.unit, runner, ...figures, ...more }] : [];
  };
  const hashes = { hash: marked("0x", scene.hash), pinned: marked("0x", scene.pinned) };
  return [
    ...row(fastest, scene.rate, scene.samples, { ...hashes, p50: scene.p50, p99: scene.p99 }),
    ...(fastest === "simd"
      ? row("baseline", scene.baselineRate, scene.baselineSamples, hashes)
      : []),
    ...row("javascript", scene.javascriptRate, scene.javascriptSamples),
    ...row("floor", scene.floorRate),
    ...scene.peers.flatMap(({ name, rate, samples }) => row(name, rate, samples)),
  ];
}
