// What `ricochet.ts` finds out about the turns of a batch.

import { Pointer } from "../../core/arrays";
import { BALL_BYTES } from "./balls";
import { LEG_LIST_BYTES } from "./legs";
import { BATCH } from "./turns";

export enum Outcome {
  /** It is for `fly` to work out. */
  unknown,
  misses,
  /** It touches the piece, and the last does damage as well. */
  leans,
  strikes,
}

// For each turn: the piece that it may meet, and then any other on the rest of its way.
export const MET = memory.data(LEG_LIST_BYTES, 16);
export const MET_NEXT = memory.data(LEG_LIST_BYTES, 16);
/** An i32 for each: its `Outcome`. */
export const OUTCOMES = changetype<Pointer<i32>>(memory.data(LEG_LIST_BYTES, 16));
/** As balls: where it ends, the rest of its way, and its touch's place and normal. */
export const ENDS = memory.data((BATCH + 4) * BALL_BYTES, 16);
export const RESTS = memory.data((BATCH + 4) * BALL_BYTES, 16);
export const CONTACTS = memory.data((BATCH + 4) * BALL_BYTES, 16);
