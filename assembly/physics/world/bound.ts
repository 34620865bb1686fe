// Which balls are bound for the cells that have been added. The test may be rough, since a ball
// that it picks only looks ahead again, but it must miss none.

import { BALL_BYTES } from "./balls";
import { anyLaterEdition } from "./edition";
import { Motion } from "./kind";
import { atMost, bytesAt, column, gather, LANES, minus, plus, size, splat, times } from "./lanes";
import { LOT } from "./list";
import { MOST_PATCHES } from "./patches";
import { World } from "./world";

/** A patch as a ball's centre meets it. */
@unmanaged
class Target {
  x: f32;
  y: f32;
  halfX: f32;
  halfY: f32;
}
const TARGET_BYTES = i32(offsetof<Target>());
const TARGETS = memory.data(MOST_PATCHES * TARGET_BYTES, 16);

/** Call this before `boundForPatches`. `margin` is how near to a patch a ball's centre may come. */
export function aimAtPatches(world: World, margin: f64): void {
  const added = world.cells.added;
  for (let index = 0; index < added.count; index++) {
    const box = added.at(index);
    const target = changetype<Target>(TARGETS + index * TARGET_BYTES);
    target.x = f32((box.left + box.right) / 2);
    target.y = f32((box.top + box.bottom) / 2);
    target.halfX = f32((box.right - box.left) / 2 + margin);
    target.halfY = f32((box.bottom - box.top) / 2 + margin);
  }
}

/** A bit for each ball of a lot that may reach a patch in its clear ticks. */
export function boundForPatches(world: World, first: i32): u64 {
  const end = TARGETS + world.cells.added.count * TARGET_BYTES;
  let caught: u64 = 0;
  for (let index = 0; index < LOT; index += LANES) {
    const bits = ASC_FEATURE_SIMD
      ? catchSome<v128>(world, first + index, end)
      : catchSome<f32>(world, first + index, end);
    caught |= u64(bits) << u64(index);
  }
  return caught;
}

/**
 * A ball's way is a line, given by its middle and its half, and its true path lies within a bulge
 * of that. It misses a box if they are apart across, down, or at right angles to the line.
 */
function catchSome<Lanes>(world: World, place: i32, end: usize): i32 {
  const balls = world.balls;
  const records = balls.records.items + place * BALL_BYTES;
  const oneHalf = splat<Lanes>(0.5);
  const half = times(bytesAt<Lanes>(balls.gridTicks.items + place), oneHalf);
  let vx = inline.always(column<Lanes>(records, 2));
  let vy = inline.always(column<Lanes>(records, 3));
  let bulge = splat<Lanes>(0);
  if (anyLaterEdition && (world.steers || world.hasGravity)) {
    const a = world.motions + balls.motionOf(place);
    const b = world.motions + balls.motionOf(place + 1);
    const c = world.motions + balls.motionOf(place + 2);
    const d = world.motions + balls.motionOf(place + 3);
    const pull = gather<Lanes>(a, b, c, d, offsetof<Motion>("pull"));
    const later = plus(half, oneHalf);
    const ticks = plus(half, half);
    const fastest = plus(plus(size(vx), size(vy)), times(pull, ticks));
    const swerve = times(gather<Lanes>(a, b, c, d, offsetof<Motion>("bend")), fastest);
    bulge = plus(
      times(times(pull, oneHalf), times(half, half)),
      times(swerve, times(ticks, later)),
    );
    vx = plus(vx, times(gather<Lanes>(a, b, c, d, offsetof<Motion>("pullX")), later));
    vy = plus(vy, times(gather<Lanes>(a, b, c, d, offsetof<Motion>("pullY")), later));
  }
  const wayX = times(vx, half);
  const wayY = times(vy, half);
  const middleX = plus(inline.always(column<Lanes>(records, 0)), wayX);
  const middleY = plus(inline.always(column<Lanes>(records, 1)), wayY);
  const reachX = size(wayX);
  const reachY = size(wayY);
  let caught = 0;
  for (let at = TARGETS; at < end; at += TARGET_BYTES) {
    const target = changetype<Target>(at);
    const x = minus(splat<Lanes>(target.x), middleX);
    const y = minus(splat<Lanes>(target.y), middleY);
    const halfX = plus(splat<Lanes>(target.halfX), bulge);
    const halfY = plus(splat<Lanes>(target.halfY), bulge);
    const aside = size(minus(times(x, wayY), times(y, wayX)));
    caught |=
      atMost(size(x), plus(halfX, reachX)) &
      atMost(size(y), plus(halfY, reachY)) &
      atMost(aside, plus(times(halfX, reachY), times(halfY, reachX)));
  }
  return caught;
}
