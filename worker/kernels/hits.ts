import { HIT_SIZE, SWEEP_SIZE } from "../../assembly/core/contract.ts";
import { TESTS_A_BODY } from "../../assembly/physics/kernels/contract.ts";
import { ArcadeError } from "../../common/base/errors.ts";
import { type Address, granted } from "../core/core.ts";
import type { PhysicsCore } from "./exports.ts";
import { KERNEL_LIMITS } from "./records.ts";

const MOST_TESTS = KERNEL_LIMITS.lineTests;

export interface PosedOutline {
  /** x1, y1, x2, y2 for each segment. */
  segments: ArrayLike<number>;
  x: number;
  y: number;
  cos: number;
  sin: number;
}

/** Posed outlines in the core, to be tested with the very code that Swarf uses. */
export class HitScene {
  readonly #core: PhysicsCore;
  #bodies: Address = 0;
  /** The tests that a sweep near every body would make, at most. */
  #testsASweep = 0;
  readonly #outlines = new Map<ArrayLike<number>, Address>();

  constructor(core: PhysicsCore, bodies: readonly PosedOutline[]) {
    this.#core = core;
    this.place(bodies);
  }

  /** Replaces the bodies. An outline is kept, by the identity of its array, until `close`. */
  place(bodies: readonly PosedOutline[]): void {
    const { createBodies, placeBody, release } = this.#core.exports;
    const outlines = bodies.map(({ segments }) => this.#outlineOf(segments));
    const placed = granted(createBodies(bodies.length));
    release(this.#bodies);
    this.#bodies = placed;
    this.#testsASweep = 0;
    bodies.forEach(({ segments, x, y, cos, sin }, index) => {
      placeBody(placed, index, outlines[index], x, y, cos, sin);
      this.#testsASweep += TESTS_A_BODY + segments.length / 4;
    });
  }

  /** Takes records of `SweepField`, and returns one of `HitField` for each. */
  sweep(sweeps: Float32Array): Float32Array {
    const core = this.#core;
    const { release, sweepEffort, sweepMany } = core.exports;
    const count = Math.floor(sweeps.length / SWEEP_SIZE);
    const asked = core.allocate(count * (SWEEP_SIZE + HIT_SIZE) * Float32Array.BYTES_PER_ELEMENT);
    const answered = asked + sweeps.byteLength;
    try {
      core.floats(asked, sweeps.length).set(sweeps);
      if (count * this.#testsASweep > MOST_TESTS) {
        checkEffort("sweeps", sweepEffort(this.#bodies, asked, count, MOST_TESTS));
      }
      sweepMany(this.#bodies, asked, count, answered);
      return core.floats(answered, count * HIT_SIZE).slice();
    } finally {
      release(asked);
    }
  }

  /** Throws if these pairs of bodies would take too long. */
  checkPairs(pairs: Int32Array): void {
    const { touchEffort } = this.#core.exports;
    let tests = 0;
    for (let at = 0; at < pairs.length; at += 2) {
      tests += touchEffort(this.#bodies, pairs[at], pairs[at + 1]);
    }
    checkEffort("pairs", tests);
  }

  /** Whether a line of one body crosses a line of the other. */
  touching(one: number, other: number): boolean {
    return this.#core.exports.bodiesTouch(this.#bodies, one, other) !== 0;
  }

  close(): void {
    for (const block of [this.#bodies, ...this.#outlines.values()]) {
      this.#core.exports.release(block);
    }
  }

  #outlineOf(ends: ArrayLike<number>): Address {
    const { createOutline, addSegment } = this.#core.exports;
    let outline = this.#outlines.get(ends);
    if (outline === undefined) {
      outline = granted(createOutline(ends.length / 4));
      for (let at = 0; at < ends.length; at += 4) {
        addSegment(outline, ends[at], ends[at + 1], ends[at + 2], ends[at + 3]);
      }
      this.#outlines.set(ends, outline);
    }
    return outline;
  }
}

function checkEffort(name: string, tests: number): void {
  if (tests <= MOST_TESTS) return;
  const message = `these ${name} need over ${MOST_TESTS} tests of a line; send fewer in a call`;
  throw new ArcadeError("too-large", message);
}
