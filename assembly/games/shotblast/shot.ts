// The balls: how they are served, multiplied, kept lively and drawn off.

import { Pointer } from "../../core/arrays";
import { TUBE_WIDTH } from "../../core/contract";
import { emit } from "../../core/output";
import { Ball } from "../../physics/world/balls";
import { TouchField, TouchKind } from "../../physics/world/contract";
import { addWorldBalls, removeWorldBalls } from "../../physics/world/edits";
import { CELL, MOST_SHOT, PADDLE_Y, PIECE_ROWS, ShotblastEvent, Upgrade } from "./contract";
import { Part } from "./parts";
import { Shotblast } from "./state";
import { shotSpeed } from "./tuning";

/** A little over half a cell, so that no gap is ever exactly a ball wide. */
export const BALL_RADIUS = 1.25;
/** With no more balls than this, each is a figure and its rebound is heard. */
export const FEW = 12;
/** The height at which a ball leaves the paddle. */
export const MUZZLE_Y = f32(PADDLE_Y - 6);

/** Each is the tangent of half the furthest turn: 0.4 is about 44° to either side. */
const LONE_SERVE_SPREAD: f32 = 0.12;
const JET_SPREAD: f32 = 0.045;
const FAN_SPREAD: f32 = 0.4;
const ANY_WAY: f32 = 4;

/** Balls differ in speed by this share either way, or a fan would fly as one thin arc. */
const SPEED_SCATTER: f32 = 0.14;
/** A ball whose speed has strayed further than this share is set right, as is one this flat. */
const SPEED_TOLERANCE: f32 = 0.25;
const LEAST_SLOPE: f32 = 0.22;
/** Each ball is checked once in about this many ticks. */
const GOVERNOR_TICKS = 128;

const JET_TICKS = 75;

const DRAWN_OFF_A_TICK = 320;

const NEW_BALL = changetype<Ball>(memory.data(offsetof<Ball>(), 16));
const LEAVING = memory.data(DRAWN_OFF_A_TICK * sizeof<i32>(), 4);

/** Adds a ball that heads along (dx, dy), give or take the `spread`. */
function launch(game: Shotblast, x: f32, y: f32, dx: f32, dy: f32, spread: f32): void {
  const tangent = game.randomShare() * spread;
  const cos: f32 = 1 - tangent * tangent;
  const sin: f32 = 2 * tangent;
  const speed = shotSpeed(game) * (1 + SPEED_SCATTER * game.randomShare());
  const scale = speed / (sqrt<f32>(dx * dx + dy * dy) * (1 + tangent * tangent));
  NEW_BALL.x = x;
  NEW_BALL.y = y;
  NEW_BALL.vx = (dx * cos - dy * sin) * scale;
  NEW_BALL.vy = (dx * sin + dy * cos) * scale;
  addWorldBalls(game.world, changetype<usize>(NEW_BALL), 0, 1);
}

function room(game: Shotblast): i32 {
  return game.air > 0 ? max(MOST_SHOT - game.shot, 0) : 0;
}

export function serveShot(game: Shotblast, count: i32): void {
  if (count === 1) launch(game, game.paddleX, MUZZLE_Y, 0, -1, LONE_SERVE_SPREAD);
  else for (let left = count; left > 0; left--) fireFromPaddle(game);
}

export function startJet(game: Shotblast, count: i32): void {
  game.jet += count;
  game.jetTicks = JET_TICKS;
}

/** A jet is narrow and follows the paddle, so the player can play it on a mouth. */
export function blowJet(game: Shotblast): void {
  if (game.jet === 0) return;
  const count = (game.jet + game.jetTicks / 2) / game.jetTicks--;
  game.jet -= count;
  for (let left = min(count, room(game)); left > 0; left--) fireJet(game);
}

function fireJet(game: Shotblast): void {
  const x = game.paddleX + game.randomShare() * 3;
  launch(game, x, MUZZLE_Y + game.randomShare() * 2, 0, -1, JET_SPREAD);
}

function fireFromPaddle(game: Shotblast): void {
  const x = game.paddleX + game.randomShare() * game.halfLength * 0.5;
  launch(game, max<f32>(2, min(x, f32(TUBE_WIDTH - 2))), MUZZLE_Y, 0, -1, FAN_SPREAD);
}

/** Frees one ball where something has come apart. */
export function scatter(game: Shotblast, x: f32, y: f32): void {
  if (room(game) > 0) launch(game, x, y, 0, -1, ANY_WAY);
}

/** Shares `count` new balls among the old. Those born under the workpiece fly up at it. */
export function split(game: Shotblast, count: i32): void {
  const parents = game.shot;
  const children = min(count, room(game));
  for (let child = 0; child < children; child++) {
    const parent = game.world.balls.at((child * parents) / children);
    const isUnder = parent.y > f32(PIECE_ROWS * CELL) || parent.vy === 0;
    if (isUnder) launch(game, parent.x, parent.y, 0, -1, FAN_SPREAD);
    else launch(game, parent.x, parent.y, parent.vx, -abs(parent.vy), FAN_SPREAD);
  }
}

/** Acts on the balls that met a body in this tick, and on those that were lost. */
export function followBalls(game: Shotblast): void {
  const world = game.world;
  const spring = game.grade(Upgrade.spring);
  const grinder = game.grade(Upgrade.grinder);
  const lost = world.balls.lost.count;
  // Balls shut in with a gear would breed without end, so it frees only so many in a tick.
  let ground = 0;
  for (let index = 0, count = world.touches.count; index < count; index++) {
    const touch = changetype<Pointer<f32>>(world.touches.at(index));
    if (i32(touch[TouchField.kind]) !== TouchKind.ball) continue;
    const part = i32(touch[TouchField.other]);
    const x = touch[TouchField.x];
    const y = touch[TouchField.y];
    if (part < Part.shuttle && game.shot <= FEW) emit(ShotblastEvent.rebound, x, y);
    const isGround = part >= Part.shuttle && ground < grinder;
    const breeds = part === Part.paddle ? spring : isGround ? grinder : 0;
    if (room(game) === 0 || !game.chance(breeds, 4)) continue;
    ground += i32(isGround);
    const normalX = touch[TouchField.normalX];
    const normalY = touch[TouchField.normalY];
    launch(game, x + 2 * normalX, y + 2 * normalY, normalX, normalY, FAN_SPREAD);
  }
  const reclaimer = game.grade(Upgrade.reclaimer);
  for (let left = lost; left > 0; left--) {
    if (room(game) > 0 && game.chance(reclaimer, 5)) fireJet(game);
  }
}

/** Gears change a ball's speed, and corners can leave it flying level. A few are mended each tick. */
export function govern(game: Shotblast): void {
  const balls = game.world.balls;
  const usual = shotSpeed(game);
  const share = (balls.count + (game.tick % GOVERNOR_TICKS)) / GOVERNOR_TICKS;
  for (let left = share; left > 0; left--) {
    game.governed = (game.governed + 1) % balls.count;
    const ball = balls.at(game.governed);
    const speed = sqrt<f32>(ball.vx * ball.vx + ball.vy * ball.vy);
    const isFlat = abs(ball.vy) <= LEAST_SLOPE * speed;
    if (!isFlat && abs(speed - usual) < SPEED_TOLERANCE * usual) continue;
    const vy = isFlat ? copysign(LEAST_SLOPE * usual * 1.5, ball.vy) : (ball.vy * usual) / speed;
    const vx = copysign(sqrt<f32>(max<f32>(usual * usual - vy * vy, 0)), ball.vx);
    balls.put(game.governed, ball.x, ball.y, vx, vy);
  }
}

/** Takes away some of the doomed, oldest first, so that a storm thins and does not blink out. */
export function drawOff(game: Shotblast): void {
  game.doomed = min(game.doomed, game.shot);
  const count = min(game.doomed, DRAWN_OFF_A_TICK);
  if (count === 0) return;
  game.doomed -= count;
  memory.copy(LEAVING, game.world.balls.ids.items, count * sizeof<i32>());
  removeWorldBalls(game.world, LEAVING, count);
}
