// Which piece each leg may meet: `NOTHING`, just one, or `ANYTHING`. It takes no branch on a ball.
//
// With n from a piece's nearest point to a leg's middle, the whole piece lies behind the line
// through that point at right angles to n. So a leg whose half is h is clear if |n|² - |h·n| >
// reach · |n|.

import { Pointer } from "../../core/arrays";
import { BALL_BYTES, ballAt } from "./balls";
import { listLanes } from "./bits";
import { Box } from "./box";
import {
  atMost,
  dot,
  higher,
  ifBelow,
  ifUnequal,
  LANES,
  lower,
  minus,
  plus,
  ROUNDER,
  size,
  splat,
  times,
} from "./lanes";
import { HALF_X, HALF_Y, LEG_LIST_BYTES, MIDDLE_X, MIDDLE_Y, STRIDE, takeLegs } from "./legs";
import { measure, OUT_X, OUT_Y, TAGS, THICKNESSES } from "./measure";
import { MOVER_SHEETS } from "./movers";
import { ANYTHING, TAG_BASE } from "./pieces";
import { WINDOW } from "./plane";
import { RANKS } from "./scenery";
import { pastMiddle, readTiles, TILES, Tiling } from "./tiling";
import { ROUGH_GRAINS } from "./tolerances";
import { BATCH } from "./turns";
import { World } from "./world";

/** For each leg, the sum of the tags of the pieces near it. Two tags or more come to this. */
const SUMS = memory.data(LEG_LIST_BYTES, 16);
const SEVERAL = 2 * TAG_BASE + ANYTHING;

/** Given as the pieces to leave out, it leaves out none. */
export const NO_EXCEPTIONS = memory.data(LEG_LIST_BYTES, 16);

/** The legs that the last `pick` found, by their indexes. */
export const PICKED = changetype<Pointer<i32>>(memory.data(LEG_LIST_BYTES, 16));

/** Copies of those that need a second look, and of their exceptions. Their answers replace those. */
const DOUBTFUL = memory.data((BATCH + 4) * BALL_BYTES, 16);
const ANSWERS = changetype<Pointer<i32>>(memory.data(LEG_LIST_BYTES, 16));

/**
 * Takes legs as balls, and stores each one's piece in `met`, for `wholeAt`. A leg that may meet a
 * cell or an edge gets `ANYTHING`. `except` is an earlier `met`, whose pieces are left out.
 *
 * The nearest piece alone settles most legs, and only the rest are tried against the others.
 */
export function survey<Lanes>(
  world: World,
  legs: usize,
  count: i32,
  except: usize,
  met: usize,
): void {
  look<Lanes>(world, legs, count, except, false);
  conclude<Lanes>(count * 4, met);
  const doubts = pick<Lanes>(met, count, SEVERAL);
  if (doubts === 0) return;
  for (let at = 0; at < doubts; at++) {
    ballAt(DOUBTFUL, at).copy(ballAt(legs, PICKED[at]));
    ANSWERS[at] = load<i32>(except + PICKED[at] * 4);
  }
  look<Lanes>(world, DOUBTFUL, doubts, changetype<usize>(ANSWERS), true);
  conclude<Lanes>(doubts * 4, changetype<usize>(ANSWERS));
  for (let at = 0; at < doubts; at++) store<i32>(met + PICKED[at] * 4, ANSWERS[at]);
}

/** Makes a leg's answer `ANYTHING`. */
export function doubt(met: usize, index: i32): void {
  store<f32>(met + index * 4, f32(SEVERAL) + ROUNDER);
}

/** Lists in `PICKED` the legs that may meet some piece, and returns their number. */
export function pickMeeting<Lanes>(met: usize, count: i32): i32 {
  return pick<Lanes>(met, count, TAG_BASE);
}

function pick<Lanes>(met: usize, count: i32, leastSum: i32): i32 {
  const least = splat<Lanes>(f32(leastSum) + ROUNDER);
  let next = changetype<usize>(PICKED);
  let index = 0;
  // So that the lanes past the last leg are not picked.
  store<Lanes>(met + count * 4, splat<Lanes>(ROUNDER));
  do {
    next = inline.always(listLanes(atMost(least, load<Lanes>(met + index * 4)), index, next));
    index += LANES;
  } while (index < count);
  return i32((next - changetype<usize>(PICKED)) / sizeof<i32>());
}

function look<Lanes>(world: World, legs: usize, count: i32, except: usize, isThorough: bool): void {
  const end = takeLegs<Lanes>(legs, count);
  const scenery = world.scenery;
  checkEdges<Lanes>(world, end);
  if (!world.cells.all.live.isEmpty) checkCells(world, end);
  if (scenery.isDrawn) {
    addRanks<Lanes>(
      world,
      end,
      scenery.tiling,
      scenery.sheet(0),
      isThorough ? RANKS : 1,
      scenery.hasSegments,
      except,
    );
    checkUnnamed<Lanes>(world, end, scenery.tiling);
  }
  const movers = world.movers;
  if (movers.isMapped) {
    const ranks = isThorough ? MOVER_SHEETS - 1 : 1;
    addRanks<Lanes>(world, end, movers.tiling, movers.sheet(0), ranks, movers.hasSegments, except);
    readTiles<Lanes>(end, movers.sheet(ranks));
    checkUnnamed<Lanes>(world, end, movers.tiling);
  } else {
    for (let box = 0; box < movers.boxCount; box++) checkBox<Lanes>(movers.box(box), end);
  }
}

/** Tries each leg against the pieces that the first sheets of a map name. */
function addRanks<Lanes>(
  world: World,
  end: i32,
  tiling: Tiling,
  sheets: usize,
  ranks: i32,
  hasSegments: bool,
  except: usize,
): void {
  tiling.locate<Lanes>(end);
  for (let rank = 0; rank < ranks; rank++) {
    readTiles<Lanes>(end, sheets + rank * tiling.sheetBytes);
    measure<Lanes>(world, end, hasSegments);
    addNear<Lanes>(world, end, except);
  }
}

/** Starts the sums. A leg gets `SEVERAL` if it is near an edge. */
function checkEdges<Lanes>(world: World, end: i32): void {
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
}

/** A leg gets `SEVERAL` if there is a cell in its box, or if that box is too large to tell at once. */
function checkCells(world: World, end: i32): void {
  const cells = world.cells;
  const plane = cells.all.live;
  const margin = f32(world.standoff + 2 * ROUGH_GRAINS * world.grain);
  for (let at = 0; at < end; at += sizeof<f32>()) {
    const x = load<f32>(at, MIDDLE_X);
    const y = load<f32>(at, MIDDLE_Y);
    const across = abs(load<f32>(at, HALF_X)) + margin;
    const down = abs(load<f32>(at, HALF_Y)) + margin;
    const top = max(cells.rowAt(y - down), plane.firstRow);
    const bottom = min(cells.rowAt(y + down), plane.lastRow);
    if (top > bottom) continue;
    const first = min(max(cells.columnAt(x - across), 0), cells.columns - 1);
    const last = min(max(cells.columnAt(x + across), 0), cells.columns - 1);
    const found =
      plane.window(top, first, last) |
      plane.window((top + bottom) >> 1, first, last) |
      plane.window(bottom, first, last);
    const isLarge = i32(bottom - top > 2) | i32(last - first >= WINDOW);
    store<f32>(at, load<f32>(at, SUMS) + f32((i32(found !== 0) | isLarge) * SEVERAL), SUMS);
  }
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

/** A leg gets `SEVERAL` too if either end is far enough from its tile's middle to reach a later rank. */
function checkUnnamed<Lanes>(world: World, end: i32, tiling: Tiling): void {
  const perUnit = splat<Lanes>(f32(tiling.perUnit));
  const tileSize = splat<Lanes>(f32(tiling.size));
  const margin = splat<Lanes>(f32(world.standoff + ROUGH_GRAINS * world.grain));
  let at = 0;
  do {
    const x = times(inline.always(pastMiddle(load<Lanes>(at, MIDDLE_X), perUnit)), tileSize);
    const y = times(inline.always(pastMiddle(load<Lanes>(at, MIDDLE_Y), perUnit)), tileSize);
    const halfX = load<Lanes>(at, HALF_X);
    const halfY = load<Lanes>(at, HALF_Y);
    const along = size(dot(x, y, halfX, halfY));
    const furthest = plus(
      plus(dot(x, y, x, y), dot(halfX, halfY, halfX, halfY)),
      plus(along, along),
    );
    const room = minus(load<Lanes>(at, TILES), margin);
    const sum = ifBelow(times(room, size(room)), furthest, splat<Lanes>(f32(SEVERAL)));
    store<Lanes>(at, plus(load<Lanes>(at, SUMS), sum), SUMS);
    at += STRIDE;
  } while (at < end);
}

/** Adds the tag of the piece that was last measured, where a leg may meet it. */
function addNear<Lanes>(world: World, end: i32, except: usize): void {
  const rough = splat<Lanes>(f32(ROUGH_GRAINS * world.grain));
  const margin = plus(rough, splat<Lanes>(f32(world.standoff)));
  let at = 0;
  do {
    const outX = load<Lanes>(at, OUT_X);
    const outY = load<Lanes>(at, OUT_Y);
    const halfX = load<Lanes>(at, HALF_X);
    const halfY = load<Lanes>(at, HALF_Y);
    const tag = load<Lanes>(at, TAGS);
    const reach = plus(load<Lanes>(at, THICKNESSES), margin);
    // Rounding can tilt n, and take this much from the left side.
    const error = times(plus(plus(size(halfX), size(halfY)), rough), rough);
    const square = dot(outX, outY, outX, outY);
    const room = minus(minus(square, error), size(dot(halfX, halfY, outX, outY)));
    const wanted = ifUnequal(plus(tag, splat<Lanes>(ROUNDER)), load<Lanes>(except + at), tag);
    const sum = ifBelow(times(room, size(room)), times(times(reach, reach), square), wanted);
    store<Lanes>(at, plus(load<Lanes>(at, SUMS), sum), SUMS);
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
