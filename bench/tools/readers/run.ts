// `npm run bench:readers`: whether each reader's time and memory grow in proportion to its input.

import { table } from "../../node/table.ts";
import { Samples } from "../../scenes/portable/statistics.ts";
import { SAMPLES, type Sample } from "./samples.ts";

/** The third size shows a square law that fixed costs would hide at the second. */
const TIMES = [1, 10, 100];
/** For ten times the input, with room for noise and sorting. A square law would give 100. */
const MOST_GROWTH = 15;

/** Garbage counts too: the young heap is set so large that only the biggest reads are collected. */
function bytesAllocated({ read }: Sample): number {
  const held = (): number => {
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const tries = [1, 2, 3].map(() => {
    // A second collection waits for the buffers that the first has freed.
    globalThis.gc?.();
    globalThis.gc?.();
    const before = held();
    read();
    return held() - before;
  });
  return tries.sort((one, other) => one - other)[1];
}

const ROUNDS = 7;
const ROUND_MS = 80;

function secondsARead({ read }: Sample): number {
  const started = performance.now();
  let reads = 0;
  for (; performance.now() - started < ROUND_MS; reads++) read();
  return (performance.now() - started) / 1000 / reads;
}

/** The sizes take turns, so that a noisy spell falls on all. The median passes over the warm-up. */
function medianSeconds(samples: Sample[]): number[] {
  const rounds = Array.from({ length: ROUNDS }, () => samples.map(secondsARead));
  return samples.map((_, at) => new Samples(rounds.map((round) => round[at])).median);
}

const steepest = ([usual, tenfold, hundredfold]: number[]): number =>
  Math.max(tenfold / usual, hundredfold / tenfold);

const list = (values: number[], unit: number): string =>
  values.map((value) => Number((value / unit).toPrecision(2))).join(", ");

const rows = [["Reader", "Input, KB", "Time, ms", "Memory, KB", "Verdict"]];
for (const [name, sampleOf] of Object.entries(SAMPLES)) {
  const samples = TIMES.map(sampleOf);
  const seconds = medianSeconds(samples);
  const memory = samples.map(bytesAllocated);
  const met = Math.max(steepest(seconds), steepest(memory)) <= MOST_GROWTH;
  const sizes = samples.map(({ bytes }) => bytes);
  rows.push([
    name,
    list(sizes, 1000),
    list(seconds, 0.001),
    list(memory, 1000),
    met ? "met" : "MISSED",
  ]);
}
console.log(table(rows));
