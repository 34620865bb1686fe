import type { Result, Scaling, SceneResult } from "../scenes/result/file.ts";
import { describeMachine, formatRate, formatTime } from "../scenes/result/words.ts";
import { table } from "./table.ts";

const rate = (value: number | null | undefined): string => (value ? formatRate(value) : "-");
const time = (ms: number | undefined): string => (ms ? formatTime(ms) : "-");

/** A result, for a person to read. */
export function report({ machine, scenes, scaling, score, ...record }: Result): string {
  const load = machine.load === undefined ? "" : `, load ${machine.load}`;
  const conditions = `${machine.cores} cores${load}, clock step ${time(machine.clockStep)}`;
  return [
    `${describeMachine(machine)}\n${conditions}; version ${record.package}; ${record.date}`,
    ...(scenes.length > 0 ? [ratesTable(scenes, machine.simd)] : []),
    ...scenes.flatMap(({ name, unit, floorRate }) =>
      floorRate ? `The floor of ${name}, in JavaScript: ${rate(floorRate)} ${unit} a second` : [],
    ),
    ...(score === undefined
      ? []
      : [`Score (version ${record.scoreVersion}): ${score.toLocaleString("en")}`]),
    ...(scaling ? scalingTables(scaling) : []),
  ].join("\n\n");
}

export function ratesTable(scenes: SceneResult[], simd: boolean): string {
  return table([
    ["Scene", "Unit, a second", "SIMD", "Margin", "Baseline", "JavaScript", "p50", "p99", "Hash"],
    ...scenes.map((scene) => [
      scene.name,
      scene.unit,
      simd ? rate(scene.rate) : "-",
      `±${scene.margin.toFixed(1)}%`,
      rate(scene.baselineRate),
      rate(scene.javascriptRate),
      time(scene.p50),
      time(scene.p99),
      scene.hash === scene.pinned ? scene.hash : `WRONG ${scene.hash}`,
    ]),
  ]);
}

export function scalingTables({ balls, workers, ballsAt60Hz }: Scaling): string[] {
  return [
    table([
      ["Balls", "Ball-ticks a second", "p50", "p99"],
      ...balls.map((at) => [
        at.balls.toLocaleString("en"),
        rate(at.rate),
        time(at.p50),
        time(at.p99),
      ]),
    ]),
    table([
      ["Workers", "Ball-ticks a second"],
      ...workers.map((at) => [`${at.workers}`, rate(at.rate)]),
    ]),
    `Balls at 60 Hz, on one thread: ${ballsAt60Hz.toLocaleString("en")}`,
  ];
}
