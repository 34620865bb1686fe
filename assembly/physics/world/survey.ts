// Which piece each leg may meet: `NOTHING`, just one, or `ANYTHING`. It takes no branch on a ball.
//
// With n from a piece's nearest point to a leg's middle, the whole piece lies behind the line
// through that point at right angles to n. So a leg whose half is h is clear if |n|² - |h·n| >
// reach · |n|.

import { Box } from "./box";
import {
  dot,
  gather,
  higher,
  ifBelow,
  ifUnequal,
  lower,
  minus,
  plus,
  ROUNDER,
  root,
  size,
  splat,
  times,
  transposed,
} from "./lanes";
import { HALF_X, HALF_Y, LEG_LIST_BYTES, MIDDLE_X, MIDDLE_Y, STRIDE, takeLegs } from "./legs";
import { MOVER_SLOTS, MOVER_TILE_SHIFT } from "./movers";
import {
  ANYTHING,
  DX,
  DY,
  INVERSE,
  PIECE_SHIFT,
  shareAlong,
  TAG,
  TAG_BASE,
  THICKNESS,
  X,
  Y,
} from "./pieces";
import { NAMED, NAMED_SHIFT } from "./scenery";
import { tileAt } from "./tiling";
import { ROUGH_GRAINS } from "./tolerances";
import { World } from "./world";

/** For each leg, the sum of the tags of the pieces near it. Two tags or more come to this. */
const SUMS = memory.data(LEG_LIST_BYTES, 16);
const SEVERAL = 2 * TAG_BASE + ANYTHING;

const BAND = changetype<Box>(memory.data(offsetof<Box>(), 8));

/** Given as the pieces to leave out, it leaves out none. */
export const NO_EXCEPTIONS = memory.data(LEG_LIST_BYTES, 16);

/**
 * Takes legs as balls, and stores each one's piece in `met`, for `wholeAt`. A leg that may meet a
 * cell or an edge gets `ANYTHING`. `except` is an earlier `met`, whose pieces are left out.
 */
export function survey<Lanes>(
  world: World,
  legs: usize,
  count: i32,
  except: usize,
  met: usize,
): void {
  const end = takeLegs<Lanes>(legs, count);
  const scenery = world.scenery;
  checkRoom<Lanes>(world, end);
  if (scenery.isDrawn) {
    const tiles = scenery.named.items;
    scenery.tiling.locate<Lanes>(end, f32.MAX_VALUE);
    checkUnnamed<Lanes>(world, end);
    addNear<Lanes>(world, end, tiles, NAMED_SHIFT, NAMED, scenery.hasSegments, except);
  }
  if (world.movers.isMapped) addMovers<Lanes>(world, end, except);
  conclude<Lanes>(end, met);
}

/** The same for the movers alone, which must be mapped. */
export function surveyMovers<Lanes>(world: World, legs: usize, count: i32, met: usize): void {
  const end = takeLegs<Lanes>(legs, count);
  memory.fill(SUMS, 0, end + STRIDE);
  addMovers<Lanes>(world, end, NO_EXCEPTIONS);
  conclude<Lanes>(end, met);
}

function addMovers<Lanes>(world: World, end: i32, except: usize): void {
  const movers = world.movers;
  movers.tiling.locate<Lanes>(end, movers.half);
  addNear<Lanes>(
    world,
    end,
    movers.tiles.items,
    MOVER_TILE_SHIFT,
    MOVER_SLOTS,
    movers.hasSegments,
    except,
  );
}

/**
 * Starts the sums. A leg gets `SEVERAL` if it is near an edge, the rows of cells, or unmapped
 * movers.
 */
function checkRoom<Lanes>(world: World, end: i32): void {
  const cells = world.cells;
  const plane = cells.all.live;
  const area = world.movers.area;
  const hasBox = !world.movers.isMapped && !area.isEmpty;
  const margin = world.standoff + 2 * ROUGH_GRAINS * world.grain;
  const halfWidth = splat<Lanes>(f32(world.width / 2));
  const halfHeight = splat<Lanes>(f32(world.height / 2));
  const roomX = splat<Lanes>(f32(world.width / 2 - margin));
  const roomY = splat<Lanes>(f32(world.height / 2 - margin));
  let at = 0;
  do {
    const across = plus(
      size(minus(load<Lanes>(at, MIDDLE_X), halfWidth)),
      size(load<Lanes>(at, HALF_X)),
    );
    const down = plus(
      size(minus(load<Lanes>(at, MIDDLE_Y), halfHeight)),
      size(load<Lanes>(at, HALF_Y)),
    );
    const room = lower(minus(roomX, across), minus(roomY, down));
    store<Lanes>(at, ifBelow(room, splat<Lanes>(0), splat<Lanes>(f32(SEVERAL))), SUMS);
    at += STRIDE;
  } while (at < end);
  if (hasBox) checkBox<Lanes>(area, end);
  if (plane.isEmpty) return;
  BAND.span(
    0,
    plane.firstRow * cells.cellHeight,
    world.width,
    (plane.lastRow + 1) * cells.cellHeight,
    margin,
  );
  checkBox<Lanes>(BAND, end);
}

function checkBox<Lanes>(box: Box, end: i32): void {
  const x = splat<Lanes>(f32((box.left + box.right) / 2));
  const y = splat<Lanes>(f32((box.top + box.bottom) / 2));
  const halfX = splat<Lanes>(f32((box.right - box.left) / 2));
  const halfY = splat<Lanes>(f32((box.bottom - box.top) / 2));
  let at = 0;
  do {
    const across = minus(size(minus(load<Lanes>(at, MIDDLE_X), x)), size(load<Lanes>(at, HALF_X)));
    const down = minus(size(minus(load<Lanes>(at, MIDDLE_Y), y)), size(load<Lanes>(at, HALF_Y)));
    const gap = higher(minus(across, halfX), minus(down, halfY));
    const sum = ifBelow(gap, splat<Lanes>(0), splat<Lanes>(f32(SEVERAL)));
    store<Lanes>(at, plus(load<Lanes>(at, SUMS), sum), SUMS);
    at += STRIDE;
  } while (at < end);
}

/** A leg gets `SEVERAL` too if it may reach a piece that its tile does not name. */
function checkUnnamed<Lanes>(world: World, end: i32): void {
  const tiles = world.scenery.named.items;
  const margin = splat<Lanes>(f32(world.standoff + ROUGH_GRAINS * world.grain));
  let at = 0;
  do {
    const a = tileAt(tiles, NAMED_SHIFT, at, 0);
    const b = tileAt(tiles, NAMED_SHIFT, at, 1);
    const c = tileAt(tiles, NAMED_SHIFT, at, 2);
    const d = tileAt(tiles, NAMED_SHIFT, at, 3);
    const halfX = load<Lanes>(at, HALF_X);
    const halfY = load<Lanes>(at, HALF_Y);
    const reach = plus(root(dot(halfX, halfY, halfX, halfY)), margin);
    const sum = ifBelow(gather<Lanes>(a, b, c, d, 4), reach, splat<Lanes>(f32(SEVERAL)));
    store<Lanes>(at, plus(load<Lanes>(at, SUMS), sum), SUMS);
    at += STRIDE;
  } while (at < end);
}

/** Each of the tiles that were last located starts with `slots` u16s, which name pieces. */
function addNear<Lanes>(
  world: World,
  end: i32,
  tiles: usize,
  shift: i32,
  slots: i32,
  hasSegments: bool,
  except: usize,
): void {
  const pieces = world.pieces.items;
  const rough = splat<Lanes>(f32(ROUGH_GRAINS * world.grain));
  const margin = plus(rough, splat<Lanes>(f32(world.standoff)));
  let at = 0;
  do {
    const x = load<Lanes>(at, MIDDLE_X);
    const y = load<Lanes>(at, MIDDLE_Y);
    const halfX = load<Lanes>(at, HALF_X);
    const halfY = load<Lanes>(at, HALF_Y);
    // Rounding can tilt n, and take this much from the left side.
    const error = times(plus(plus(size(halfX), size(halfY)), rough), rough);
    const leftOut = minus(load<Lanes>(except + at), splat<Lanes>(ROUNDER));
    const first = tileAt(tiles, shift, at, 0);
    const second = tileAt(tiles, shift, at, 1);
    const third = tileAt(tiles, shift, at, 2);
    const fourth = tileAt(tiles, shift, at, 3);
    let sum = load<Lanes>(at, SUMS);
    let slot = 0;
    do {
      const a = pieces + (usize(load<u16>(first + slot)) << PIECE_SHIFT);
      const b = pieces + (usize(load<u16>(second + slot)) << PIECE_SHIFT);
      const c = pieces + (usize(load<u16>(third + slot)) << PIECE_SHIFT);
      const d = pieces + (usize(load<u16>(fourth + slot)) << PIECE_SHIFT);
      let outX = minus(x, inline.always(transposed<Lanes>(a, b, c, d, X)));
      let outY = minus(y, inline.always(transposed<Lanes>(a, b, c, d, Y)));
      const reach = plus(inline.always(transposed<Lanes>(a, b, c, d, THICKNESS)), margin);
      const tag = inline.always(transposed<Lanes>(a, b, c, d, TAG));
      if (hasSegments) {
        const dx = inline.always(transposed<Lanes>(a, b, c, d, DX));
        const dy = inline.always(transposed<Lanes>(a, b, c, d, DY));
        const share = shareAlong(
          outX,
          outY,
          dx,
          dy,
          inline.always(transposed<Lanes>(a, b, c, d, INVERSE)),
        );
        outX = minus(outX, times(dx, share));
        outY = minus(outY, times(dy, share));
      }
      const square = dot(outX, outY, outX, outY);
      const room = minus(minus(square, size(dot(halfX, halfY, outX, outY))), error);
      sum = plus(sum, ifBelow(room, times(reach, root(square)), ifUnequal(tag, leftOut, tag)));
      slot += 2;
    } while (slot < 2 * slots);
    store<Lanes>(at, sum, SUMS);
    at += STRIDE;
  } while (at < end);
}

function conclude<Lanes>(end: i32, met: usize): void {
  let at = 0;
  do {
    const sum = lower(load<Lanes>(at, SUMS), splat<Lanes>(f32(SEVERAL)));
    store<Lanes>(met + at, plus(sum, splat<Lanes>(ROUNDER)));
    at += STRIDE;
  } while (at < end);
}
