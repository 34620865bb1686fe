// Picks out the balls of a batch that may meet a loose body.

import { Pointer } from "../../core/arrays";
import { BALL_BYTES, Ball, ballAt } from "./balls";
import { listBits, OVERRUN } from "./bits";
import { Box } from "./box";
import { liveIn } from "./coast";
import { Kind } from "./kind";
import { atMost, dot, LANES, minus, size, splat, times } from "./lanes";
import { HALF_X, HALF_Y, takeLegs } from "./legs";
import { LOT } from "./list";
import { readTiles, TILES } from "./tiling";
import { ROUGH_GRAINS } from "./tolerances";
import { BATCH, clearSuspects, SUSPECTS } from "./turns";
import { World } from "./world";

/** The indexes of the balls that are level with a box. */
const FOUND = changetype<Pointer<i32>>(memory.data((BATCH + OVERRUN) * sizeof<i32>(), 4));

/** A bit for each ball that is level with a box. */
const LEVEL = memory.data(BATCH / 8, 8);

const WAY = changetype<Box>(memory.data(offsetof<Box>(), 8));

/** Sets `SUSPECTS` for a batch. */
export function screen(world: World, first: i32, count: i32): void {
  const movers = world.movers;
  clearSuspects();
  const records = changetype<usize>(world.balls.at(first));
  if (movers.isMapped) {
    if (ASC_FEATURE_SIMD) screenByMap<v128>(world, records, count);
    else screenByMap<f32>(world, records, count);
  } else {
    for (let box = 0; box < movers.boxCount; box++)
      screenByBox(world, movers.box(box), records, count);
  }
}

/** Most balls are ruled out along one axis, which is quick to read for four at a time. */
function screenByBox(world: World, area: Box, records: usize, count: i32): void {
  const x = f32((area.left + area.right) / 2);
  const y = f32((area.top + area.bottom) / 2);
  const halfX = f32((area.right - area.left) / 2);
  const halfY = f32((area.bottom - area.top) / 2);
  // For an upright box the records are read one field early, which swaps the axes.
  const isUpright = halfX * world.height < halfY * world.width;
  const shifted = isUpright ? records - sizeof<f32>() : records;
  const level = isUpright ? x : y;
  const half = isUpright ? halfX : halfY;
  let first = 0;
  do {
    store<u16>(
      first >> 3,
      inline.always(nearLevel(shifted + first * BALL_BYTES, level, half)),
      LEVEL,
    );
    first += 16;
  } while (first < count);
  let next = changetype<usize>(FOUND);
  for (let index = 0; index < count; index += LOT)
    next = listBits(load<u64>(index >> 3, LEVEL) & liveIn(count - index), index, next);
  for (let at = changetype<usize>(FOUND); at < next; at += sizeof<i32>()) {
    const index = load<i32>(at);
    const ball = ballAt(records, index);
    const isNearAcross = i32(abs(ball.x - x) <= abs(ball.vx) + halfX);
    suspect(index, isNearAcross & i32(abs(ball.y - y) <= abs(ball.vy) + halfY));
  }
}

/** Picks the legs that could reach the nearest piece from somewhere in their tile. */
function screenByMap<Lanes>(world: World, records: usize, count: i32): void {
  const tiling = world.movers.tiling;
  const margin = splat<Lanes>(f32(tiling.slack + world.standoff + ROUGH_GRAINS * world.grain));
  const end = takeLegs<Lanes>(records, (count + 7) & -8);
  tiling.locate<Lanes>(end);
  readTiles<Lanes>(end, world.movers.sheet(0));
  let at = 0;
  do {
    let bits = inline.always(areNear<Lanes>(at, margin));
    for (let lane = LANES; lane < 8; lane += LANES)
      bits |= inline.always(areNear<Lanes>(at + lane * 4, margin)) << lane;
    store<u8>(at >> 5, bits, SUSPECTS);
    at += 8 * 4;
  } while (at < end);
}

function areNear<Lanes>(at: i32, margin: Lanes): i32 {
  const halfX = load<Lanes>(at, HALF_X);
  const halfY = load<Lanes>(at, HALF_Y);
  const room = minus(load<Lanes>(at, TILES), margin);
  return atMost(times(room, size(room)), dot(halfX, halfY, halfX, halfY));
}

/** Whether a ball that goes straight on might meet a loose body. */
export function nearsLooseBody(world: World, kind: Kind, ball: Ball): bool {
  WAY.span(ball.x, ball.y, ball.x + ball.vx, ball.y + ball.vy, kind.standoff + 2 * world.grain);
  return world.finder.loose.threatens(kind, WAY);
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
  const below = f32x4.sub(v128.shuffle<f32>(near, far, 0, 2, 4, 6), y);
  return f32x4.le(size(below), f32x4.add(size(v128.shuffle<f32>(near, far, 1, 3, 5, 7)), half));
}
