// The balls of a batch that cannot simply coast. Each has a turn: a copy of its record, in which
// its tick is worked out while the batch itself stays as it was.

import { Pointer } from "../../core/arrays";
import { BALL_BYTES, Ball, ballAt } from "./balls";
import { OVERRUN } from "./bits";

/**
 * Balls are taken this many at a time, so that they are still in the cache when they are played.
 */
export const BATCH = 1024;

const MOST_TURNS = BATCH + OVERRUN;

export const PLACES = changetype<Pointer<i32>>(memory.data(MOST_TURNS * sizeof<i32>(), 16));
export const RECORDS = memory.data(MOST_TURNS * BALL_BYTES, 16);

/** A bit for each ball of the batch that may meet a loose body. */
export const SUSPECTS = memory.data(BATCH / 8, 8);

export function recordOf(turn: i32): Ball {
  return ballAt(RECORDS, turn);
}

export function clearSuspects(): void {
  for (let at = 0; at < BATCH / 8; at += sizeof<u64>()) store<u64>(at, 0, SUSPECTS);
}

/** 1 or 0. */
export function isSuspect(place: i32): i32 {
  return (load<u8>(SUSPECTS + ((place & (BATCH - 1)) >> 3)) >> u8(place & 7)) & 1;
}
