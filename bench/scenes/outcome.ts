import type { Outcome } from "./scene.ts";

/** Hashes values and not bytes, so that the machine's byte order plays no part. */
export function hashOf(outcome: Outcome): string {
  const bits = new DataView(new ArrayBuffer(8));
  let high = 0x811c9dc5;
  let low = 0x2545f491;
  const add = (value: number): void => {
    bits.setFloat64(0, value);
    high = Math.imul(high ^ bits.getInt32(0), 0x9e3779b1);
    low = Math.imul(low ^ bits.getInt32(4) ^ (high >>> 15), 0x85ebca6b);
    high ^= low >>> 13;
  };
  for (const list of outcome) {
    add(list.length);
    for (let at = 0; at < list.length; at++) add(list[at]);
  }
  return [high, low].map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

/** Rivals work in f64, so a number may be off by this much, and a few graze a corner otherwise. */
const TOLERANCE = 0.05;
const LEAST_SHARE = 0.98;

/** Whether a rival has solved the same problem as the core. */
export function agree([ours]: Outcome, [theirs]: Outcome): boolean {
  let near = 0;
  for (let at = 0; at < ours.length; at++) {
    if (ours[at] === theirs[at] || Math.abs(ours[at] - theirs[at]) <= TOLERANCE) near++;
  }
  return ours.length === theirs.length && near >= ours.length * LEAST_SHARE;
}
