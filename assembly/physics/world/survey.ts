// Which piece each leg may meet: `NOTHING`, just one, or `ANYTHING`. It takes no branch on a ball.
//
// With n from a piece's nearest point to a leg's middle, the whole piece lies behind the line through
// that point at right angles to n. So a leg whose half is h is clear if |n|² - |h·n| > reach · |n|.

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

/** Given as the pieces to leave out, it leaves out none. */
export const NO_EXCEPTIONS = memory.data(LEG_LIST_BYTES, 16);

/**
 * Takes legs as balls, and stores each one's piece in `met`, for `wholeAt`. A leg that may meet a cell
 * or an edge gets `ANYTHING`. `except` is an earlier `met`, whose pieces are left out.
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
  if (scenery.isDrawn) scenery.tiling.locate<Lanes>(end, f32.MAX_VALUE);
  checkRoom<Lanes>(world, end);
  if (scenery.isDrawn)
    addNear<Lanes>(
      world,
      end,
      scenery.named.items,
      NAMED_SHIFT,
      NAMED,
      scenery.hasSegments,
      except,
    );
  if (world.movers.isMapped) addMovers<Lanes>(world, end, except);
  conclude<Lanes>(end, met);
}

/** The same for the movers alone, which must be mapped. */
export function surveyMovers<Lanes>(world: World, legs: usize, count: i32, met: usize): void {
  const end = takeLegs<Lanes>(legs, count);
  for (let at = 0; at < end; at += STRIDE) store<Lanes>(at, splat<Lanes>(0), SUMS);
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

/** Starts the sums. A leg gets `SEVERAL` if it is near anything that the maps do not name. */
function checkRoom<Lanes>(world: World, end: i32): void {
  const cells = world.cells;
  const plane = cells.all.live;
  const area = world.movers.area;
  const hasCells = !plane.isEmpty;
  const hasBox = !world.movers.isMapped && !area.isEmpty;
  const tiles = world.scenery.isDrawn ? world.scenery.named.items : 0;
  const margin = splat<Lanes>(f32(world.standoff + 2 * ROUGH_GRAINS * world.grain));
  const halfWidth = splat<Lanes>(f32(world.width / 2));
  const halfHeight = splat<Lanes>(f32(world.height / 2));
  const top = splat<Lanes>(f32(plane.firstRow * cells.cellHeight));
  const bottom = splat<Lanes>(f32((plane.lastRow + 1) * cells.cellHeight));
  for (let at = 0; at < end; at += STRIDE) {
    const x = load<Lanes>(at, MIDDLE_X);
    const y = load<Lanes>(at, MIDDLE_Y);
    const halfX = size(load<Lanes>(at, HALF_X));
    const halfY = size(load<Lanes>(at, HALF_Y));
    let down = minus(halfHeight, size(minus(y, halfHeight)));
    if (hasCells) down = lower(down, higher(minus(top, y), minus(y, bottom)));
    let room = lower(minus(minus(halfWidth, size(minus(x, halfWidth))), halfX), minus(down, halfY));
    if (hasBox) {
      const beside = higher(
        minus(splat<Lanes>(f32(area.left)), x),
        minus(x, splat<Lanes>(f32(area.right))),
      );
      const beyond = higher(
        minus(splat<Lanes>(f32(area.top)), y),
        minus(y, splat<Lanes>(f32(area.bottom))),
      );
      room = lower(room, higher(minus(beside, halfX), minus(beyond, halfY)));
    }
    if (tiles) {
      const a = tileAt(tiles, NAMED_SHIFT, at, 0);
      const b = tileAt(tiles, NAMED_SHIFT, at, 1);
      const c = tileAt(tiles, NAMED_SHIFT, at, 2);
      const d = tileAt(tiles, NAMED_SHIFT, at, 3);
      room = lower(
        room,
        minus(gather<Lanes>(a, b, c, d, 4), root(dot(halfX, halfY, halfX, halfY))),
      );
    }
    store<Lanes>(at, ifBelow(room, margin, splat<Lanes>(f32(SEVERAL))), SUMS);
  }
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
  for (let at = 0; at < end; at += STRIDE) {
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
    for (let slot = 0; slot < 2 * slots; slot += 2) {
      const a = pieces + (usize(load<u16>(first + slot)) << PIECE_SHIFT);
      const b = pieces + (usize(load<u16>(second + slot)) << PIECE_SHIFT);
      const c = pieces + (usize(load<u16>(third + slot)) << PIECE_SHIFT);
      const d = pieces + (usize(load<u16>(fourth + slot)) << PIECE_SHIFT);
      let outX = minus(x, inline.always(transposed<Lanes>(a, b, c, d, X)));
      let outY = minus(y, inline.always(transposed<Lanes>(a, b, c, d, Y)));
      const reach = plus(inline.always(transposed<Lanes>(a, b, c, d, THICKNESS)), margin);
      const tag = inline.always(transposed<Lanes>(a, b, c, d, TAG));
      if (hasSegments) {
        const dx = gather<Lanes>(a, b, c, d, DX);
        const dy = gather<Lanes>(a, b, c, d, DY);
        const share = shareAlong(outX, outY, dx, dy, gather<Lanes>(a, b, c, d, INVERSE));
        outX = minus(outX, times(dx, share));
        outY = minus(outY, times(dy, share));
      }
      const square = dot(outX, outY, outX, outY);
      const room = minus(minus(square, size(dot(halfX, halfY, outX, outY))), error);
      sum = plus(sum, ifBelow(room, times(reach, root(square)), ifUnequal(tag, leftOut, tag)));
    }
    store<Lanes>(at, sum, SUMS);
  }
}

function conclude<Lanes>(end: i32, met: usize): void {
  for (let at = 0; at < end; at += STRIDE) {
    const sum = lower(load<Lanes>(at, SUMS), splat<Lanes>(f32(SEVERAL)));
    store<Lanes>(met + at, plus(sum, splat<Lanes>(ROUNDER)));
  }
}
