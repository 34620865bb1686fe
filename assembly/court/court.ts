// What the two brick games share: balls, a paddle under the player's hand, and a level of cells.

import { aligned, partOf } from "../core/blocks";
import {
  CommonEvent,
  HIGHEST_SCORE,
  KEY_RAMP_TICKS,
  KEY_START_TICKS,
  Phase,
} from "../core/contract";
import { Game } from "../core/game";
import { Hash } from "../core/hash";
import { emit } from "../core/output";
import { Ball, Paddle } from "../physics/kernels/ball";

export const MOST_BALLS = 3;

@unmanaged
export class GameBall extends Ball {
  inPlay: bool;
  /** The length of its velocity. Every turn is scaled to this, so it cannot drift. */
  speed: f32;
  /** Hits on things that stay, since it last met the paddle. */
  idleHits: i32;
  /** Ticks since it last did anything towards ending the level. */
  idleTicks: i32;
  /** Whether its next reflection takes a seeded angle. */
  restless: bool;

  // The arcade rules.
  /** Its returns since it came into play. */
  rally: i32;
  /** Ticks since it last hit something that must go. */
  barrenTicks: i32;
  /** Ticks for which it still goes through what it breaks. */
  ploughTicks: i32;

  /** Brings it into play, with nothing left from its last time there. */
  enter(speed: f32): void {
    this.inPlay = true;
    this.speed = speed;
    this.idleHits = this.rally = this.barrenTicks = this.ploughTicks = 0;
    this.makeProgress();
  }

  /** Sends it along (dx, dy), which need not be of length 1. */
  head(dx: f32, dy: f32): void {
    assert(dx !== 0 || dy !== 0, "a ball must head somewhere");
    const scale = this.speed / sqrt<f32>(dx * dx + dy * dy);
    this.vx = dx * scale;
    this.vy = dy * scale;
  }

  makeProgress(): void {
    this.idleTicks = 0;
    this.restless = false;
  }
}

/** Room for the fields of a `Court` and of the game that extends it. */
export const FIELD_BYTES: usize = 256;
const BALLS_AT = FIELD_BYTES + aligned(offsetof<Paddle>());
const BALL_BYTES = aligned(offsetof<GameBall>());
/** Where a game's own parts may start. */
export const COURT_BYTES = BALLS_AT + BALL_BYTES * MOST_BALLS;

@unmanaged
export class Court extends Game {
  paddleX: f32;
  paddleY: f32;
  halfLength: f32;
  /** A falling ball this far below the paddle's line is still on the paddle. */
  paddleDepth: f32;
  /** Ticks for which one key has been held, signed by its direction. */
  keyTicks: i32;
  started: bool;

  isArcade: bool;
  /** A level cannot be won before a ball has been returned on it, however small it is. */
  owesReturn: bool;
  atLastBricks: bool;
  levelWork: i32;
  /** How many things have broken in quick succession, and the ticks left for one more. */
  chain: i32;
  chainTicks: i32;

  // These tell the pilot what happened, and spare it thought. They decide nothing.
  returns: i32;
  returnX: f32;
  planKey: u64;
  planX: f32;

  get paddle(): Paddle {
    return partOf<Paddle, Court>(this, FIELD_BYTES);
  }

  ball(index: i32): GameBall {
    assert(u32(index) < u32(MOST_BALLS), "no such ball");
    return partOf<GameBall, Court>(this, BALLS_AT + BALL_BYTES * index);
  }

  get ballsInPlay(): i32 {
    let count = 0;
    for (let index = 0; index < MOST_BALLS; index++) count += i32(this.ball(index).inPlay);
    return count;
  }

  /** The index of a ball that is not in play, or -1. */
  get spareBall(): i32 {
    for (let index = 0; index < MOST_BALLS; index++) if (!this.ball(index).inPlay) return index;
    return -1;
  }

  removeBalls(): void {
    memory.fill(changetype<usize>(this.ball(0)), 0, BALL_BYTES * MOST_BALLS);
    this.chain = this.chainTicks = 0;
  }

  /** Follows the pointer at once, or the keys at up to `keySpeed`, in a field `width` wide. */
  steer(width: f32, margin: f32, keySpeed: f32): void {
    const way = this.steering;
    this.keyTicks = way * this.keyTicks > 0 ? this.keyTicks + way : way;
    const ramp =
      f32(min(abs(this.keyTicks), KEY_RAMP_TICKS) + KEY_START_TICKS) /
      f32(KEY_RAMP_TICKS + KEY_START_TICKS);
    const x = this.hasPointer ? this.pointer * width : this.paddleX + f32(way) * ramp * keySpeed;
    this.placeWithin(x, width, margin);
  }

  placeWithin(x: f32, width: f32, margin: f32): void {
    this.placePaddle(max(margin, min(x, width - margin)));
  }

  placePaddle(x: f32): void {
    this.paddleX = x;
    this.paddle.left = x - this.halfLength;
    this.paddle.right = x + this.halfLength;
  }

  /** Whether the paddle has moved onto a ball that had passed its line. */
  catches(ball: GameBall): bool {
    const paddle = this.paddle;
    const below = ball.band > paddle.band && ball.y <= this.paddleY + this.paddleDepth;
    return ball.vy > 0 && below && ball.x >= paddle.left && ball.x <= paddle.right;
  }

  noteReturn(ball: GameBall): void {
    this.owesReturn = false;
    this.returns++;
    this.returnX = ball.x;
    ball.idleHits = 0;
    ball.makeProgress();
    ball.endRun();
  }

  pay(points: i64): i32 {
    const paid = i32(min(points, i64(HIGHEST_SCORE - this.score)));
    this.score += paid;
    return paid;
  }

  beginPlay(): void {
    if (!this.started) {
      emit(CommonEvent.start, 0, 0);
      emit(CommonEvent.level, 0, 0, this.level);
    }
    this.started = true;
    this.enter(Phase.playing);
  }

  validateCourt(): void {
    assert(this.chain >= 0 && this.chainTicks >= 0, "a chain has run below nothing");
    assert(isFinite(this.paddleX) && isFinite(this.paddleY), "the paddle is nowhere");
    for (let index = 0; index < MOST_BALLS; index++) {
      const ball = this.ball(index);
      if (!ball.inPlay) continue;
      assert(isFinite(ball.x) && isFinite(ball.y), "a ball is nowhere");
      const drift = sqrt<f32>(ball.vx * ball.vx + ball.vy * ball.vy) - ball.speed;
      assert(abs(drift) <= ball.speed / 1000, "a ball's velocity does not match its speed");
    }
  }

  hashCourt(hash: Hash): void {
    hash.float(this.paddleX);
    hash.float(this.paddleY);
    hash.int(this.keyTicks);
    for (let index = 0; index < MOST_BALLS; index++) {
      const ball = this.ball(index);
      hash.int(i32(ball.inPlay));
      if (!ball.inPlay) continue;
      hash.float(ball.x);
      hash.float(ball.y);
      hash.float(ball.vx);
      hash.float(ball.vy);
      hash.int(ball.idleHits);
      hash.int(ball.idleTicks);
    }
  }
}
