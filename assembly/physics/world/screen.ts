// Picks out the balls of a batch that may meet a loose body.

import { Pointer } from "../../core/arrays";
import { BALL_BYTES, Ball, ballAt } from "./balls";
import { listBits, OVERRUN } from "./bits";
import { Box } from "./box";
import { liveIn } from "./coast";
import { Kind } from "./kind";
import { gather, LANES, wholeAt } from "./lanes";
import { LEG_LIST_BYTES, STRIDE, takeLegs } from "./legs";
import { LOT } from "./list";
import { MOVER_TILE_SHIFT } from "./movers";
import { ANYTHING, NOTHING } from "./pieces";
import { surveyMovers } from "./survey";
import { tileAt } from "./tiling";
import { BATCH, RECORDS, SUSPECTS } from "./turns";
import { World } from "./world";

/**
 * For the balls of a batch that are on a stamp: their indexes, and the pieces that they may meet.
 */
const FOUND = changetype<Pointer<i32>>(memory.data((BATCH + OVERRUN) * sizeof<i32>(), 4));
const MET = memory.data(LEG_LIST_BYTES, 16);

/** A bit for each ball that is level with a box. */
const LEVEL = memory.data(BATCH / 8, 8);

const WAY = changetype<Box>(memory.data(offsetof<Box>(), 8));

/** Sets `SUSPECTS` for a batch. It uses `RECORDS` on the way. */
export function screen(world: World, first: i32, count: i32): void {
  const movers = world.movers;
  for (let at = 0; at < BATCH / 8; at += sizeof<u64>()) store<u64>(at, 0, SUSPECTS);
  const records = changetype<usize>(world.balls.at(first));
  if (movers.isMapped) {
    if (ASC_FEATURE_SIMD) screenByMap<v128>(world, first, count);
    else screenByMap<f32>(world, first, count);
  } else {
    for (let box = 0; box < movers.boxCount; box++) screenByBox(movers.box(box), records, count);
  }
}

/** Most balls are ruled out by their height alone, which is quick to read for four at a time. */
function screenByBox(area: Box, records: usize, count: i32): void {
  const x = f32((area.left + area.right) / 2);
  const y = f32((area.top + area.bottom) / 2);
  const halfX = f32((area.right - area.left) / 2);
  const halfY = f32((area.bottom - area.top) / 2);
  let first = 0;
  do {
    store<u16>(first >> 3, inline.always(nearLevel(records + first * BALL_BYTES, y, halfY)), LEVEL);
    first += 16;
  } while (first < count);
  let next = changetype<usize>(FOUND);
  for (let index = 0; index < count; index += LOT)
    next = listBits(load<u64>(index >> 3, LEVEL) & liveIn(count - index), index, next);
  for (let at = changetype<usize>(FOUND); at < next; at += sizeof<i32>()) {
    const index = load<i32>(at);
    const ball = ballAt(records, index);
    suspect(index, i32(abs(ball.x - x) <= abs(ball.vx) + halfX));
  }
}

function screenByMap<Lanes>(world: World, first: i32, count: i32): void {
  const records = changetype<usize>(world.balls.at(first));
  const movers = world.movers;
  const tiles = movers.tiles.items;
  const end = takeLegs<Lanes>(records, (count + LOT - 1) & -LOT);
  movers.tiling.locate<Lanes>(end, movers.half);
  let next = changetype<usize>(FOUND);
  for (let index = 0; index < count; index += LOT)
    next = listBits(stampedIn(tiles, index) & liveIn(count - index), index, next);
  const found = i32((next - changetype<usize>(FOUND)) / sizeof<i32>());
  for (let at = 0; at < found; at++) ballAt(RECORDS, at).copy(ballAt(records, FOUND[at]));
  surveyMovers<Lanes>(world, RECORDS, found, MET);
  for (let at = 0; at < found; at++) {
    const index = FOUND[at];
    let isNear = wholeAt(MET, at) !== NOTHING;
    // The map cannot tell for a ball that is very fast, or in a crowd.
    if (wholeAt(MET, at) === ANYTHING)
      isNear = nearsLooseBody(world, world.kindAt(first + index), ballAt(records, index));
    suspect(index, i32(isNear));
  }
}

/** Whether a ball that goes straight on might meet a loose body. */
export function nearsLooseBody(world: World, kind: Kind, ball: Ball): bool {
  WAY.span(ball.x, ball.y, ball.x + ball.vx, ball.y + ball.vy, kind.standoff + 2 * world.grain);
  return world.finder.loose.threatens(kind, WAY);
}

/** A bit for each of a lot of legs whose tile names any piece. */
function stampedIn(tiles: usize, first: i32): u64 {
  let bare: u64 = 0;
  for (let at = (first + LOT - LANES) * 4; at >= first * 4; at -= STRIDE) {
    const a = tileAt(tiles, MOVER_TILE_SHIFT, at, 0);
    if (ASC_FEATURE_SIMD) {
      const b = tileAt(tiles, MOVER_TILE_SHIFT, at, 1);
      const c = tileAt(tiles, MOVER_TILE_SHIFT, at, 2);
      const names = gather<v128>(a, b, c, tileAt(tiles, MOVER_TILE_SHIFT, at, 3), 0);
      bare = (bare << 4) | u64(i32x4.bitmask(i32x4.eq(names, i32x4.splat(NOTHING))));
    } else bare = (bare << 1) | u64(load<i32>(a) === NOTHING);
  }
  return ~bare;
}

/** `isNear` is 1 or 0. */
function suspect(index: i32, isNear: i32): void {
  store<u8>(index >> 3, load<u8>(index >> 3, SUSPECTS) | u8(isNear << (index & 7)), SUSPECTS);
}

/** A bit for each of sixteen balls that may come within `half` of the height `y`. */
function nearLevel(at: usize, y: f32, half: f32): i32 {
  if (!ASC_FEATURE_SIMD) {
    let near = 0;
    for (let index = 0; index < 16; index++) {
      const ball = ballAt(at, index);
      near |= i32(abs(ball.y - y) <= abs(ball.vy) + half) << index;
    }
    return near;
  }
  const ys = f32x4.splat(y);
  const halves = f32x4.splat(half);
  const first = inline.always(nearLevelFour(at, ys, halves));
  const second = inline.always(nearLevelFour(at + 4 * BALL_BYTES, ys, halves));
  const third = inline.always(nearLevelFour(at + 8 * BALL_BYTES, ys, halves));
  const fourth = inline.always(nearLevelFour(at + 12 * BALL_BYTES, ys, halves));
  const near = i16x8.narrow_i32x4_s(first, second);
  return i8x16.bitmask(i8x16.narrow_i16x8_s(near, i16x8.narrow_i32x4_s(third, fourth)));
}

function nearLevelFour(at: usize, y: v128, half: v128): v128 {
  const near = v128.shuffle<f32>(v128.load(at), v128.load(at, 16), 1, 3, 5, 7);
  const far = v128.shuffle<f32>(v128.load(at, 32), v128.load(at, 48), 1, 3, 5, 7);
  const start = f32x4.sub(v128.shuffle<f32>(near, far, 0, 2, 4, 6), y);
  const end = f32x4.add(start, v128.shuffle<f32>(near, far, 1, 3, 5, 7));
  // The product is negative if it crosses that height, and small if either end is near it.
  return f32x4.le(
    f32x4.pmin(f32x4.pmin(f32x4.mul(start, start), f32x4.mul(end, end)), f32x4.mul(start, end)),
    f32x4.mul(half, half),
  );
}
