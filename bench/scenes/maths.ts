// The maths that a game's own rules use. It is JavaScript, so the WASI program has no part in it.

import { atan2, cos, hypot, random, sin } from "../../worker/kernels/world/toolkit.ts";
import { hashOf } from "./portable/digest.ts";

/** Stored replays depend on every bit of it. */
export const PINNED_MATHS = "30c95bbb25645ac1";

export function hashOfMaths(): string {
  const next = random(1);
  const numbers = Array.from({ length: 5000 }, () => (2 * next() - 1) * 100);
  const ofPairs = [atan2, hypot].map((of) => numbers.map((one, at) => of(one, numbers[at ^ 1])));
  return hashOf([numbers, numbers.map(sin), numbers.map(cos), ...ofPairs]);
}
