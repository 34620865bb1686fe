// The survey's tests. Each adds to a sum for every leg: the tag of a piece that the leg may meet,
// or `SEVERAL` where it may meet something else.
//
// With n from a piece's nearest point to a leg's middle, the whole piece lies behind the line
// through that point at right angles to n. So a leg whose half is h is clear if |n|² - |h·n| >
// reach · |n|. Both sides are squared, which spares the root.

import { Box } from "./box";
import { Cost, spend } from "./effort";
import {
  dot,
  higher,
  ifBelow,
  ifUnequal,
  lower,
  minus,
  plus,
  ROUNDER,
  size,
  splat,
  times,
} from "./lanes";
import { HALF_X, HALF_Y, LEG_LIST_BYTES, MIDDLE_X, MIDDLE_Y, STRIDE } from "./legs";
import { OUT_X, OUT_Y, TAGS, THICKNESSES } from "./measure";
import { ANYTHING, TAG_BASE } from "./pieces";
import { WINDOW } from "./plane";
import { pastMiddle, TILES, Tiling } from "./tiling";
import { ROUGH_GRAINS } from "./tolerances";
import { World } from "./world";

export const SUMS = memory.data(LEG_LIST_BYTES, 16);
/** Any two tags come to this or more. */
export const SEVERAL = 2 * TAG_BASE + ANYTHING;

/** Starts the sums. A leg gets `SEVERAL` if it is near an edge. */
export function checkEdges<Lanes>(world: World, end: i32): void {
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

/** A leg gets `SEVERAL` if its box holds a cell, or is too large to tell at once. */
export function checkCells(world: World, end: i32): void {
  const cells = world.cells;
  const plane = cells.all.live;
  const margin = f32(world.standoff + 2 * ROUGH_GRAINS * world.grain);
  spend((end >> 2) * Cost.test);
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

export function checkBox<Lanes>(box: Box, end: i32): void {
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

/** A leg gets `SEVERAL` if either end could reach the distance that its tile holds. */
export function checkUnnamed<Lanes>(world: World, end: i32, tiling: Tiling): void {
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
export function addNear<Lanes>(world: World, end: i32, except: usize): void {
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
