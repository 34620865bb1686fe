// How many tests of a line against a line a call would make, found without making them.

import { partOf } from "../../core/blocks";
import { SWEEP_SIZE } from "../../core/contract";
import { Bodies } from "./bodies";
import { TESTS_A_BODY } from "./contract";
import { squaresMeet } from "./hits";
import { BODIES_AT_ONCE, bodiesNear, Sweep } from "./nearby";

/** Stops counting once it is past `most`. */
export function sweepEffort(bodies: Bodies, sweeps: Sweep, count: i32, most: f64): f64 {
  let tests: f64 = 0;
  for (let index = 0; index < count && tests <= most; index++) {
    const sweep = partOf<Sweep, Sweep>(sweeps, index * SWEEP_SIZE * sizeof<f32>());
    for (let first = 0; first < bodies.count; first += BODIES_AT_ONCE) {
      for (let near = bodiesNear(bodies, first, sweep); near; near &= near - 1) {
        tests += f64(TESTS_A_BODY + bodies.at(first + i32(ctz(near))).outline.count);
      }
    }
  }
  return tests;
}

export function touchEffort(bodies: Bodies, one: i32, other: i32): f64 {
  if (!squaresMeet(bodies.at(one), bodies.at(other))) return 0;
  return f64(bodies.at(one).outline.count) * f64(TESTS_A_BODY + bodies.at(other).outline.count);
}
