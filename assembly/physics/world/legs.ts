// The legs that the rough tests are working on. A leg is a ball's straight way, kept as its middle
// and its half, with each field in a list of its own so that one load reads it for several balls.

import { BALL_BYTES } from "./balls";
import { column, LANES, plus, splat, times } from "./lanes";
import { BATCH } from "./turns";

/** The size of a list that has an f32 for each leg, and room to finish a set of lanes. */
export const LEG_LIST_BYTES = (BATCH + 4) * 4;

export const MIDDLE_X = memory.data(LEG_LIST_BYTES, 16);
export const MIDDLE_Y = memory.data(LEG_LIST_BYTES, 16);
export const HALF_X = memory.data(LEG_LIST_BYTES, 16);
export const HALF_Y = memory.data(LEG_LIST_BYTES, 16);

/** The bytes that one set of lanes takes in such a list. */
export const STRIDE = LANES * 4;

/** Takes the legs of some balls' next tick. Returns the offset at which they end in each list. */
export function takeLegs<Lanes>(records: usize, count: i32): i32 {
  const half = splat<Lanes>(0.5);
  const end = count * 4;
  let at = 0;
  let balls = records;
  do {
    const x = inline.always(column<Lanes>(balls, 0));
    const y = inline.always(column<Lanes>(balls, 1));
    const halfX = times(inline.always(column<Lanes>(balls, 2)), half);
    const halfY = times(inline.always(column<Lanes>(balls, 3)), half);
    store<Lanes>(at, plus(x, halfX), MIDDLE_X);
    store<Lanes>(at, plus(y, halfY), MIDDLE_Y);
    store<Lanes>(at, halfX, HALF_X);
    store<Lanes>(at, halfY, HALF_Y);
    at += STRIDE;
    balls += LANES * BALL_BYTES;
  } while (at < end);
  return end;
}
