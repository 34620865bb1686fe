// Shotblast's block. Distances are in tube units, speeds in units a tick, and waits in ticks.

import { ARRAY_HEADER_BYTES, arrayAt } from "../../core/arrays";
import { aligned, partOf } from "../../core/blocks";
import { HIGHEST_SCORE } from "../../core/contract";
import { Game } from "../../core/game";
import { World } from "../../physics/world/world";
import { COLUMNS, OFFERS, PIECE_ROWS, ROWS, ShotblastField, Tier, Upgrade } from "./contract";

export const DROPS = 12;

/** A falling pick-up. */
@unmanaged
export class Drop {
  /** Counted from 1 in each round, and 0 while the slot is free. */
  serial: i32;
  kind: i32;
  x: f32;
  y: f32;
  vx: f32;
}

/** All that one round hands to the next, as it stood when this round began. */
@unmanaged
export class Carried {
  tick: i32;
  input: i32;
  score: i32;
  lives: i32;
  level: i32;
  peak: i32;
  /** Two bits for each upgrade. */
  grades: u32;
  paddleX: f32;
}

const CARRIED_AT = aligned(offsetof<Shotblast>());
const OFFERS_AT = CARRIED_AT + aligned(offsetof<Carried>());
const DROPS_AT = OFFERS_AT + aligned(ARRAY_HEADER_BYTES + OFFERS * sizeof<i32>());
const PAINT_AT = DROPS_AT + aligned(DROPS * offsetof<Drop>());
const CASTING_AT = PAINT_AT + aligned(ARRAY_HEADER_BYTES + COLUMNS * PIECE_ROWS);
export const SHOTBLAST_BYTES = CASTING_AT + ARRAY_HEADER_BYTES + COLUMNS * ROWS;

@unmanaged
export class Shotblast extends Game {
  world!: World;
  grades: u32;
  /** The most balls that have been live at once in this run. */
  peak: i32;
  paddleX: f32;

  // All that follows is zero as a round begins.
  family: i32;
  cellCount: i32;
  quota: i32;
  stripped: i32;
  air: i32;
  halfLength: f32;
  /** Ticks for which one key has been held, signed by its direction. */
  keyTicks: i32;
  wideTicks: i32;
  hardTicks: i32;
  floorTicks: i32;
  /** Until a broken cell next frees a pick-up. */
  dropWait: i32;
  slagWait: i32;
  dropped: i32;
  /** Balls that are yet to leave the paddle in a jet, and the ticks that they have to do it. */
  jet: i32;
  jetTicks: i32;
  /** Balls that are yet to be drawn off. */
  doomed: i32;
  /** The next ball whose speed and slope will be checked. */
  governed: i32;
  /** How many of the marks in `STORMS` the shot has passed. */
  storms: i32;
  /** Since the last `wash`. */
  blows: i32;
  /** Earnings that are yet to be paid, in cells. */
  change: i32;

  get carried(): Carried {
    return partOf<Carried, Shotblast>(this, CARRIED_AT);
  }

  get offers(): StaticArray<i32> {
    return arrayAt<i32>(changetype<usize>(this) + OFFERS_AT, OFFERS);
  }

  get paint(): StaticArray<u8> {
    return arrayAt<u8>(changetype<usize>(this) + PAINT_AT, COLUMNS * PIECE_ROWS);
  }

  /** The strength that each cell had as the round began. */
  get casting(): StaticArray<u8> {
    return arrayAt<u8>(changetype<usize>(this) + CASTING_AT, COLUMNS * ROWS);
  }

  get tier(): Tier {
    return this.setting(ShotblastField.tier);
  }

  get shot(): i32 {
    return this.world.balls.count;
  }

  drop(index: i32): Drop {
    assert(u32(index) < u32(DROPS), "no such drop");
    return partOf<Drop, Shotblast>(this, DROPS_AT + offsetof<Drop>() * index);
  }

  /** How often an upgrade has been taken. */
  grade(upgrade: Upgrade): i32 {
    return i32(this.grades >> (2 * upgrade)) & 3;
  }

  /** From -1 to 1. */
  randomShare(): f32 {
    return f32(this.randomBetween(-1024, 1024)) / 1024;
  }

  /** Whether something that happens `times` in `outOf` happens now. */
  chance(times: i32, outOf: i32): bool {
    return times > 0 && this.randomBelow(outOf) < times;
  }

  pay(points: i32): void {
    this.score += min(points, HIGHEST_SCORE - this.score);
  }

  forgetRound(): void {
    const from = offsetof<Shotblast>("family");
    memory.fill(changetype<usize>(this) + from, 0, SHOTBLAST_BYTES - from);
  }
}
