// Hits judged on the lines drawn: swept points against bodies, and a body against a body.

import { Pointer } from "../../core/arrays";
import { partOf } from "../../core/blocks";
import { HIT_SIZE, HitField, SWEEP_SIZE, SweepField } from "../../core/contract";
import { Bodies, Body, rough } from "./bodies";
import { firstCrossing, MISS } from "./crossing";
import { BODIES_AT_ONCE, bodiesNear, Sweep } from "./nearby";
import { pick } from "./pick";

/** A record of `HitField`: the nearest body crossed, and the lowest index of equals. */
export type Hit = Pointer<f32>;

/** A sweep that has yet to be tried against some bodies near it. */
@unmanaged
class Errand {
  near: u64;
  sweep: Sweep;
  hit: Hit;
}

const SWEEP_BYTES = SWEEP_SIZE * sizeof<f32>();
const HIT_BYTES = HIT_SIZE * sizeof<f32>();

/** Enough to spread the cost of a round, and few enough to stay in the fastest cache. */
const MOST_ERRANDS = 256;
const ERRANDS = memory.data(MOST_ERRANDS * offsetof<Errand>());
const ONE_HIT = changetype<Hit>(memory.data(HIT_BYTES));

/** The fraction of the way from (x1, y1) to (x2, y2) at which a line is crossed, or `MISS`. */
export function sweepBody(body: Body, x1: f32, y1: f32, x2: f32, y2: f32): f32 {
  // Turning the sweep into the body's frame is cheaper than turning every segment out of it.
  const cos = body.cos;
  const sin = body.sin;
  const x = x1 - body.x;
  const y = y1 - body.y;
  const dx = x2 - x1;
  const dy = y2 - y1;
  return inline.always(
    firstCrossing(
      body.outline,
      x * cos + y * sin,
      y * cos - x * sin,
      dx * cos + dy * sin,
      dy * cos - dx * sin,
    ),
  );
}

/**
 * One sweep's answer, which is valid until the next call.
 * @param among A bit for each of the first 64 bodies that could be in its way.
 */
export function sweepBodies(bodies: Bodies, among: u64, x1: f32, y1: f32, x2: f32, y2: f32): Hit {
  const left = min(rough(x1), rough(x2));
  const top = min(rough(y1), rough(y2));
  const right = max(rough(x1), rough(x2));
  const bottom = max(rough(y1), rough(y2));
  ONE_HIT[HitField.body] = -1;
  ONE_HIT[HitField.along] = MISS;
  for (let rest = among; rest; rest &= rest - 1) {
    const index = i32(ctz(rest));
    assert(index < bodies.count, "a bit stands for no body");
    const body = bodies.at(index);
    if (!body.meets(left, top, right, bottom)) continue;
    const along = sweepBody(body, x1, y1, x2, y2);
    if (!(along < ONE_HIT[HitField.along])) continue;
    ONE_HIT[HitField.body] = f32(index);
    ONE_HIT[HitField.along] = along;
  }
  return ONE_HIT;
}

/**
 * Answers `count` sweeps that lie in a row. How many bodies are near a sweep is a toss-up, and a
 * wrongly guessed branch costs as much as an exact test. So no loop runs over one sweep's bodies:
 * each round tries one body for every sweep that has any left.
 */
export function sweepMany(bodies: Bodies, sweeps: Sweep, count: i32, hits: Hit): void {
  for (let index = 0; index < count; index++) {
    const hit = partOf<Hit, Hit>(hits, index * HIT_BYTES);
    hit[HitField.body] = -1;
    hit[HitField.along] = MISS;
  }
  for (let first = 0; first < bodies.count; first += BODIES_AT_ONCE) {
    for (let done = 0; done < count; done += MOST_ERRANDS) {
      let end = ERRANDS;
      for (let index = done, last = min(done + MOST_ERRANDS, count); index < last; index++) {
        const sweep = partOf<Sweep, Sweep>(sweeps, index * SWEEP_BYTES);
        const hit = partOf<Hit, Hit>(hits, index * HIT_BYTES);
        end = listErrand(end, inline.always(bodiesNear(bodies, first, sweep)), sweep, hit);
      }
      while (end > ERRANDS) end = runErrands(bodies, first, end);
    }
  }
}

/** Returns the list's new end. An errand with no bodies is written too, and then written over. */
function listErrand(end: usize, near: u64, sweep: Sweep, hit: Hit): usize {
  assert(end < ERRANDS + MOST_ERRANDS * offsetof<Errand>(), "the list of errands is full");
  const errand = changetype<Errand>(end);
  errand.near = near;
  errand.sweep = sweep;
  errand.hit = hit;
  return end + usize(near !== 0) * offsetof<Errand>();
}

/** One round. Returns the end of the errands that are left. */
function runErrands(bodies: Bodies, first: i32, end: usize): usize {
  let left = ERRANDS;
  for (let at = ERRANDS; at < end; at += offsetof<Errand>()) {
    const errand = changetype<Errand>(at);
    const near = errand.near;
    const sweep = errand.sweep;
    const hit = errand.hit;
    const index = first + i32(ctz(near));
    const along = inline.always(tryBody(bodies, index, sweep));
    const nearer = along < hit[HitField.along];
    hit[HitField.body] = pick(f32(index), hit[HitField.body], nearer);
    hit[HitField.along] = pick(along, hit[HitField.along], nearer);
    left = listErrand(left, near & (near - 1), sweep, hit);
  }
  return left;
}

/** The arguments are read first, because the compiler crashed on inlining field reads with the call. */
function tryBody(bodies: Bodies, index: i32, sweep: Sweep): f32 {
  const body = bodies.at(index);
  const x1 = sweep[SweepField.x1];
  const y1 = sweep[SweepField.y1];
  const x2 = sweep[SweepField.x2];
  const y2 = sweep[SweepField.y2];
  return inline.always(sweepBody(body, x1, y1, x2, y2));
}

export function squaresMeet(one: Body, other: Body): bool {
  const reach = one.outline.reach;
  const left = rough(one.x - reach);
  const top = rough(one.y - reach);
  return other.meets(left, top, rough(one.x + reach), rough(one.y + reach));
}

/** Whether a line of one body crosses a line of the other. */
export function touching(one: Body, other: Body): bool {
  if (!squaresMeet(one, other)) return false;
  const cos = one.cos;
  const sin = one.sin;
  for (let index = 0; index < one.outline.count; index++) {
    const segment = one.outline.segment(index);
    const x1 = one.x + segment.x1 * cos - segment.y1 * sin;
    const y1 = one.y + segment.x1 * sin + segment.y1 * cos;
    const x2 = one.x + segment.x2 * cos - segment.y2 * sin;
    const y2 = one.y + segment.x2 * sin + segment.y2 * cos;
    if (sweepBody(other, x1, y1, x2, y2) !== MISS) return true;
  }
  return false;
}
