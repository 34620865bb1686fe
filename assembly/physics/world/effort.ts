// A call's work has no useful bound beforehand, since one ball may meet thousands of things in a
// tick. So the loops that can run long count their effort, and a call that spends too much stops.

import { MOST_EFFORT } from "./contract";
import { anyLaterEdition } from "./edition";

/** What things cost, in the units of `MOST_EFFORT`. */
export enum Cost {
  /** A pass of a loop over bits, boxes or bytes. */
  glance = 2,
  /** One exact test, of a segment, a run of cells or a place. */
  test = 16,
  /** A ball's leg, or a body's tick. */
  leg = 100,
}

let spent: i64 = 0;

export function resetEffort(): void {
  spent = 0;
}

export function spend(cost: i32): void {
  if (anyLaterEdition) spent += cost;
}

export function isExhausted(): bool {
  return spent > i64(MOST_EFFORT);
}

export function spentSoFar(): i64 {
  return spent;
}

/** Goes back to an earlier total, so that the checked build's trials are not counted. */
export function refund(total: i64): void {
  spent = total;
}
