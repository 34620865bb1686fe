// `npm run bench:ratios [-- NAME… --seconds N --baseline --peers --against DIR]`: the world against
// its rivals. The two sides take turns, and each turn gives one ratio, so a machine whose speed
// drifts slows both alike.

import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { messageOf } from "../../../common/base/errors.ts";
import { loadEngine } from "../../../worker/entries/engine.ts";
import { table } from "../../node/table.ts";
import { FEWEST_SAMPLES, Samples } from "../../scenes/portable/statistics.ts";
import { times } from "../targets.ts";
import { type Engines, RATIOS, type Ratio } from "./list.ts";
import type { Timer } from "./timers.ts";

const SAMPLE_MS = 15;
/** Long enough for the JavaScript engine to optimise both sides. */
const WARM_UP_MS = 60;

const { values: flags, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: "string", default: "6" },
    baseline: { type: "boolean" },
    peers: { type: "boolean" },
    against: { type: "string" },
    /** Measures one ratio in this process, and prints its row as JSON. */
    row: { type: "boolean" },
  },
});

function chosenRatios(): Ratio[] {
  if (names.length === 0) return RATIOS.filter(({ needs }) => !needs || flags[needs]);
  return names.map((name) => {
    const ratio = RATIOS.find((each) => each.name === name);
    const known = RATIOS.map((each) => each.name).join(", ");
    if (!ratio) throw new Error(`there is no ratio "${name}"; the ratios are ${known}`);
    if (ratio.needs && !flags[ratio.needs]) throw new Error(`${name} needs --${ratio.needs}`);
    return ratio;
  });
}

async function loadEngines(): Promise<Engines> {
  const options = flags.baseline ? { simd: false } : {};
  const engine = await loadEngine(options);
  if (!flags.against) return { engine, earlier: engine };
  const entry = pathToFileURL(resolve(flags.against, "dist/engine.js")).href;
  return { engine, earlier: await (await import(/* @vite-ignore */ entry)).loadEngine(options) };
}

/** Each timer's samples, in milliseconds a call. */
function takeTurns(timers: Timer[], ms: number): number[][] {
  for (const timer of timers) timer.sample(WARM_UP_MS);
  const samples = timers.map((): number[] => []);
  const until = performance.now() + ms;
  while (samples[0].length < FEWEST_SAMPLES || performance.now() < until) {
    for (const [at, timer] of timers.entries()) samples[at].push(timer.sample(SAMPLE_MS));
  }
  return samples;
}

const median = (samples: number[]): number => new Samples(samples).median;
const microseconds = (samples: number[]): string =>
  `${Number((1000 * median(samples)).toPrecision(3))}`;

async function measure({ name, target, timers }: Ratio, engines: Engines, ms: number) {
  const started = await timers(engines);
  const [ours, ...rivals] = takeTurns(started, ms);
  for (const timer of started) timer.close();
  const best = rivals.reduce((one, other) => (median(other) < median(one) ? other : one));
  const ratios = new Samples(best.map((theirs, turn) => theirs / ours[turn]));
  return [
    name,
    microseconds(ours),
    started[1 + rivals.indexOf(best)].name,
    microseconds(best),
    times(ratios.median),
    `${times(ratios.low)} to ${times(ratios.high)}`,
    `${target}×`,
    ratios.median >= target ? "met" : "MISSED",
  ];
}

/** Each ratio gets a fresh process, so that no scene shapes the code that V8 makes for the next. */
function measureApart({ name }: Ratio, seconds: number): string[][] {
  const passed = [
    ...(["baseline", "peers"] as const).filter((flag) => flags[flag]).map((flag) => `--${flag}`),
    ...(flags.against ? ["--against", flags.against] : []),
  ];
  const args = [
    ...process.execArgv,
    process.argv[1],
    name,
    `--seconds=${seconds}`,
    "--row",
    ...passed,
  ];
  const { status, stdout } = spawnSync(process.execPath, args, { stdio: [0, "pipe", 2] });
  if (status === 0) return [JSON.parse(`${stdout}`)];
  process.exitCode = 1;
  return [];
}

async function main(): Promise<void> {
  const seconds = Number(flags.seconds);
  if (!(seconds > 0)) throw new Error(`--seconds must be above 0, not "${flags.seconds}"`);
  const ratios = chosenRatios();
  if (flags.row) {
    console.log(JSON.stringify(await measure(ratios[0], await loadEngines(), 1000 * seconds)));
    return;
  }
  const head = ["Scene", "µs a call", "Against", "µs a call", "Ratio", "95%", "Target", "Verdict"];
  console.log(
    table([head, ...ratios.flatMap((each) => measureApart(each, seconds / ratios.length))]),
  );
}

main().catch((error) => {
  console.error(`bench: ${messageOf(error)}`);
  process.exitCode = 1;
});
