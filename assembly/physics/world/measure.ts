// How each leg lies from a piece that its tile names, for the glance and the survey. Fetching the
// pieces is a pass of its own, so that no long sum has to wait for memory.

import { minus, times, transposed } from "./lanes";
import { LEG_LIST_BYTES, MIDDLE_X, MIDDLE_Y, STRIDE } from "./legs";
import { DX, DY, INVERSE, PIECE_SHIFT, shareAlong, TAG, THICKNESS, X, Y } from "./pieces";
import { TILES } from "./tiling";
import { World } from "./world";

/** For each leg: from the nearest point of the piece's segment to the leg's middle. */
export const OUT_X = memory.data(LEG_LIST_BYTES, 16);
export const OUT_Y = memory.data(LEG_LIST_BYTES, 16);
/** And the piece's own fields. */
export const THICKNESSES = memory.data(LEG_LIST_BYTES, 16);
export const TAGS = memory.data(LEG_LIST_BYTES, 16);

/** Takes the pieces from the tiles that were last read. */
export function measure<Lanes>(world: World, end: i32, hasSegments: bool): void {
  const pieces = world.pieces.items;
  let at = 0;
  do {
    const a = pieces + (usize(load<u16>(at, TILES)) << PIECE_SHIFT);
    const b = pieces + (usize(load<u16>(at, TILES + 4)) << PIECE_SHIFT);
    const c = pieces + (usize(load<u16>(at, TILES + 8)) << PIECE_SHIFT);
    const d = pieces + (usize(load<u16>(at, TILES + 12)) << PIECE_SHIFT);
    const thickness = inline.always(transposed<Lanes>(a, b, c, d, THICKNESS));
    const tag = inline.always(transposed<Lanes>(a, b, c, d, TAG));
    let outX = minus(load<Lanes>(at, MIDDLE_X), inline.always(transposed<Lanes>(a, b, c, d, X)));
    let outY = minus(load<Lanes>(at, MIDDLE_Y), inline.always(transposed<Lanes>(a, b, c, d, Y)));
    if (hasSegments) {
      const dx = inline.always(transposed<Lanes>(a, b, c, d, DX));
      const dy = inline.always(transposed<Lanes>(a, b, c, d, DY));
      const inverse = inline.always(transposed<Lanes>(a, b, c, d, INVERSE));
      const share = shareAlong(outX, outY, dx, dy, inverse);
      outX = minus(outX, times(dx, share));
      outY = minus(outY, times(dy, share));
    }
    store<Lanes>(at, outX, OUT_X);
    store<Lanes>(at, outY, OUT_Y);
    store<Lanes>(at, thickness, THICKNESSES);
    store<Lanes>(at, tag, TAGS);
    at += STRIDE;
  } while (at < end);
}
