import { checkInteger } from "./checks.ts";

/** Each call gives the next number, from 0 up to 1. */
export interface Random {
  (): number;
  /** The seed of a generator that goes on from here. Keep it beside a snapshot of the world. */
  readonly state: number;
}

const SEEDS = 2 ** 32;
/** It is odd, so the state takes every value once before it repeats. */
const STRIDE = 0x9e3779b9;

/** Numbers that are the same on every engine, for a whole seed from 0 to 4,294,967,295. */
export function random(seed: number): Random {
  function next(): number {
    next.state = (next.state + STRIDE) >>> 0;
    return scramble(next.state) / SEEDS;
  }
  next.state = checkInteger("bad-input", "seed", seed, 0, SEEDS - 1);
  return next;
}

/** Each bit of the word changes about half the bits of the answer. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}
