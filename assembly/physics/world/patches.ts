// Where cells have been added, as a few boxes, and which balls are bound for them. The test may be
// rough, since a ball that it picks only looks ahead again, but it must miss none.

import { BALL_BYTES } from "./balls";
import { BOX_BYTES, Box } from "./box";
import { anyLaterEdition } from "./edition";
import { Motion } from "./kind";
import { atMost, bytesAt, column, gather, LANES, minus, plus, size, splat, times } from "./lanes";
import { LOT } from "./list";
import { NEVER } from "./maths";
import { Parts, partBytes } from "./parts";
import { World } from "./world";

const MOST_PATCHES = 8;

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

@unmanaged
export class Patches {
  count: i32;
  boxes: usize;
  /** The one that grew last. Cells mostly come side by side. */
  last: Box;

  static bytes(): usize {
    return partBytes<Patches>() + MOST_PATCHES * BOX_BYTES;
  }

  static create(parts: Parts): Patches {
    const patches = parts.take<Patches>();
    patches.boxes = parts.bytes(MOST_PATCHES * BOX_BYTES);
    return patches;
  }

  add(box: Box): void {
    if (this.count === 0 || !this.last.meets(box)) {
      if (this.count < MOST_PATCHES) {
        this.last = this.at(this.count++);
        this.last.clear();
      } else this.last = this.nearestTo(box);
    }
    this.last.includeBox(box);
  }

  /** Call this before `catches`. `margin` is how near to a patch a ball's centre may come. */
  aim(margin: f64): void {
    for (let index = 0; index < this.count; index++) {
      const box = this.at(index);
      const target = changetype<Target>(TARGETS + index * TARGET_BYTES);
      target.x = f32((box.left + box.right) / 2);
      target.y = f32((box.top + box.bottom) / 2);
      target.halfX = f32((box.right - box.left) / 2 + margin);
      target.halfY = f32((box.bottom - box.top) / 2 + margin);
    }
  }

  /** A bit for each ball of a lot that may reach a patch in its clear ticks. */
  catches(world: World, first: i32): u64 {
    const end = TARGETS + this.count * TARGET_BYTES;
    let caught: u64 = 0;
    for (let index = 0; index < LOT; index += LANES) {
      const bits = ASC_FEATURE_SIMD
        ? catchSome<v128>(world, first + index, end)
        : catchSome<f32>(world, first + index, end);
      caught |= u64(bits) << u64(index);
    }
    return caught;
  }

  private at(index: i32): Box {
    return changetype<Box>(this.boxes + index * BOX_BYTES);
  }

  private nearestTo(box: Box): Box {
    let nearest = this.last;
    let leastGrowth = NEVER;
    for (let index = 0; index < this.count; index++) {
      const patch = this.at(index);
      const growth = patch.areaWith(box) - patch.areaWith(patch);
      nearest = select(patch, nearest, growth < leastGrowth);
      leastGrowth = min(growth, leastGrowth);
    }
    return nearest;
  }
}

/**
 * A ball's way is a line, given by its middle and its half, and its true path lies within a bulge of
 * that. It misses a box if they are apart across, down, or at right angles to the line.
 */
function catchSome<Lanes>(world: World, place: i32, end: usize): i32 {
  const balls = world.balls;
  const records = balls.records.items + place * BALL_BYTES;
  const oneHalf = splat<Lanes>(0.5);
  const half = times(bytesAt<Lanes>(balls.gridTicks.items + place), oneHalf);
  let vx = column<Lanes>(records, 2);
  let vy = column<Lanes>(records, 3);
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
  const middleX = plus(column<Lanes>(records, 0), wayX);
  const middleY = plus(column<Lanes>(records, 1), wayY);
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
