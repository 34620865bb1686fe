// A run of the benchmark as a file: what `bench --json` prints and the site exports. Each version only
// adds fields to the one before, so one schema reads them all.

import * as v from "valibot";
import { ArcadeError } from "../../../common/base/errors.ts";

export const RESULT_VERSION = 3;
/** It rises whenever the scenes that the score counts change. */
export const SCORE_VERSION = 2;

/** A result's words reach a terminal, so they may hold no control characters. */
const Text = v.pipe(v.string(), v.maxLength(200), v.regex(/^\P{Cc}*$/u));
const Amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const Positive = v.pipe(Amount, v.gtValue(0));
const Version = v.pipe(v.number(), v.integer(), v.minValue(1));
const listOf = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));
const Rates = v.optional(listOf(Positive, 1000));
/** Of one tick, in ms. */
const LATENCY = { p50: v.optional(Positive), p99: v.optional(Positive) };

const PeerSchema = v.object({
  name: Text,
  rate: Amount,
  samples: Rates,
  /** Version 1: after `ticks`, how many balls were astray, and their change of speed in percent. */
  ticks: v.optional(Amount),
  escapes: v.optional(Amount),
  drift: v.optional(Amount),
});

const SceneFields = v.object({
  name: Text,
  unit: Text,
  hash: Text,
  /** The hash that its build expected. Scenes with the same one did the same work. */
  pinned: v.optional(Text),
  /** Units a second, in the SIMD build where that runs, and its 95% confidence interval. */
  rate: Amount,
  low: v.optional(Positive),
  high: v.optional(Positive),
  /** In percent of `rate`, either way. */
  margin: Amount,
  samples: Rates,
  ...LATENCY,
  baselineRate: v.nullable(Amount),
  baselineSamples: Rates,
  javascriptRate: v.nullable(Amount),
  javascriptSamples: Rates,
  floorRate: v.optional(Positive),
  peers: listOf(PeerSchema, 20),
});

const SceneSchema = v.pipe(
  SceneFields,
  v.forward(
    v.check(({ rate, low = rate, high = rate }) => low <= rate && rate <= high),
    ["rate"],
  ),
);

const ScalingSchema = v.object({
  balls: listOf(v.object({ balls: Positive, rate: Positive, ...LATENCY }), 100),
  workers: listOf(v.object({ workers: Positive, rate: Positive }), 100),
  ballsAt60Hz: Amount,
});

const FramesSchema = v.object({
  screenHz: Amount,
  pixelRatio: Positive,
  /** `dropped` is in percent of sixty frames a second, and `longestGap` is in ms. */
  games: listOf(v.object({ name: Text, dropped: Amount, longestGap: Amount }), 100),
  ballsDrawn: Amount,
});

const ResultSchema = v.object({
  version: Version,
  date: v.optional(v.pipe(v.string(), v.isoTimestamp())),
  package: v.optional(Text),
  /** The SHA-256 of each build that ran. */
  wasm: v.optional(v.object({ simd: v.optional(Text), baseline: v.optional(Text) })),
  /** False if it was stopped. */
  complete: v.optional(v.boolean(), true),
  machine: v.object({
    cpu: Text,
    architecture: Text,
    os: Text,
    engine: Text,
    simd: v.boolean(),
    cores: v.optional(Positive),
    /** The load average of the minute before. */
    load: v.optional(Amount),
    /** In ms. */
    clockStep: v.optional(Positive),
  }),
  /** Only where every scene that counts ran. Rank results by `rankedScore`, and never by this. */
  score: v.optional(Amount),
  scoreVersion: v.optional(Version),
  scenes: listOf(SceneSchema, 100),
  scaling: v.optional(ScalingSchema),
  /** From the site's test of the frame rate. */
  frames: v.optional(FramesSchema),
});

export type SceneResult = v.InferOutput<typeof SceneSchema>;
export type Scaling = v.InferOutput<typeof ScalingSchema>;
export type Frames = v.InferOutput<typeof FramesSchema>;
export type Result = v.InferOutput<typeof ResultSchema>;
export type Machine = Result["machine"];

/** Results from before the score had a version all hold the first. */
export const scoreVersionOf = ({ scoreVersion = 1 }: Result): number => scoreVersion;

/** The score, unless it counted other scenes than today's does. */
export function rankedScore(result: Result): number | undefined {
  return scoreVersionOf(result) === SCORE_VERSION ? result.score : undefined;
}

const refusal = (why: string): ArcadeError =>
  new ArcadeError("bad-file", `it is not a benchmark result: ${why}`);

export function readResult(text: string): Result {
  const data = parse(text);
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(RESULT_VERSION)) }), data)) {
    const message = `it is of version ${data.version}, and this package reads up to ${RESULT_VERSION}`;
    throw new ArcadeError("newer-version", message);
  }
  const read = v.safeParse(ResultSchema, data, { abortEarly: true });
  if (!read.success)
    throw refusal(`${v.getDotPath(read.issues[0]) ?? "version"} is missing or wrong`);
  const names = read.output.scenes.map(({ name }) => name);
  const twice = names.find((name, at) => names.indexOf(name) < at);
  if (twice !== undefined) throw refusal(`it has ${twice} twice`);
  if (names.length === 0 && !read.output.scaling && !read.output.frames)
    throw refusal("it has no scenes");
  return read.output;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw refusal("it is not JSON");
  }
}

/** With each list of samples on one line. */
export function writeResult(result: Result): string {
  const oneLine = (list: string): string => list.replace(/\s/g, "").replace(/,/g, ", ");
  return `${JSON.stringify(result, null, 2).replace(/\[\n[\d\s,.e+-]*\]/g, oneLine)}\n`;
}
