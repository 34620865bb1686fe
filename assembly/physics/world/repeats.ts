// The touches that resting balls make in every tick. Each ball's are kept once, and copied from
// there. They are kept mostly in the balls' order, so that one copy serves a long run of balls.

import { MOST_REPEATS, REPEAT_BITS } from "./balls";
import { Stop } from "./contract";
import { World } from "./world";

/** Putting the kept touches in order costs about as much as one run for every this many balls. */
const BALLS_A_RUN = 2;

/** Keeps the world's touches from `first` on, as a ball's. Returns false if memory is full. */
export function keepTouches(world: World, place: i32, first: i32): bool {
  const kept = world.restingTouches;
  const count = world.touches.count - first;
  if (count === 0) return true;
  const repeat = (kept.count << REPEAT_BITS) | count;
  kept.append(world.touches, first, count);
  if (kept.stop === Stop.none) world.balls.repeats.setInt(place, repeat);
  world.repeatDebt++;
  return kept.stop === Stop.none;
}

/** Makes the touches of the resting balls among these. */
export function repeatTouches(world: World, first: i32, end: i32): void {
  const repeats = world.balls.repeats;
  for (let place = first; place < end; ) {
    const start = repeats.int(place) >> REPEAT_BITS;
    const last = lastOfRun(repeats.items, place, end - 1);
    const count = (nextAfter(repeats.int(last)) >> REPEAT_BITS) - start;
    world.touches.append(world.restingTouches, start, count);
    world.repeatDebt += i32(place > first);
    place = last + 1;
  }
}

/** The last ball, up to `limit`, whose touches follow on from those of the balls since `first`. */
function lastOfRun(repeats: usize, first: i32, limit: i32): i32 {
  let place = first;
  if (ASC_FEATURE_SIMD) {
    const counts = i32x4.splat(MOST_REPEATS);
    for (; place + 4 <= limit; place += 4) {
      const these = v128.load(repeats + place * 4);
      const expected = i32x4.add(these, i32x4.shl(v128.and(these, counts), REPEAT_BITS));
      const differences = v128.xor(expected, v128.load(repeats + place * 4, 4));
      if (v128.any_true(v128.andnot(differences, counts))) break;
    }
  }
  for (; place < limit; place++) {
    const at = repeats + place * 4;
    if ((nextAfter(load<i32>(at)) ^ load<i32>(at, 4)) & ~MOST_REPEATS) break;
  }
  return place;
}

/** A repeat, moved on to where its touches end. */
function nextAfter(repeat: i32): i32 {
  return repeat + ((repeat & MOST_REPEATS) << REPEAT_BITS);
}

/** Puts the kept touches in order, and drops those of balls that have woken, once that pays. */
export function tidyRepeats(world: World): void {
  const balls = world.balls;
  if (world.repeatDebt * BALLS_A_RUN < balls.count) return;
  const kept = world.restingTouches;
  const tidy = world.looseTouches;
  tidy.clear();
  if (!tidy.reserve(kept.count)) return;
  for (let place = 0; place < balls.count; place++) {
    const repeat = balls.repeats.int(place);
    const count = repeat & MOST_REPEATS;
    balls.repeats.setInt(place, (tidy.count << REPEAT_BITS) | count);
    tidy.append(kept, repeat >> REPEAT_BITS, count);
  }
  world.restingTouches = tidy;
  world.looseTouches = kept;
  world.repeatDebt = 0;
}
