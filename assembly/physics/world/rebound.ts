// What a contact does to a ball's velocity.

import { Body } from "./body";
import { Flight } from "./flight";
import { Impact } from "./impact";
import { clamp, cosine, least, lengthOf, most, sine } from "./maths";
import { PARALLEL, SAME_SPEED } from "./tolerances";

/** A ball that meets a surface with no more speed than this many ticks of gravity rests on it. */
export const RESTING_TICKS = 2;

/** Bounces can add this many ticks of gravity to the distance that a ball covers in a tick. */
export const GRAVITY_TICKS: f64 = 8;

/** Two surfaces pinch a ball if their normals' dot product is below this: within 60° of facing. */
const FACING: f64 = -0.5;
const SHUTTING_TICKS = 16;

/** After this many bounces in no time, a ball is sent straight out of a wedge. */
const WEDGE_BOUNCES = 4;

/** A wedge that would squeeze a ball out this much faster than it closes crushes it instead. */
const HARDEST_SQUEEZE = 8;

/** A steered ball leaves at least this steeply: the sine of about 15°. */
const LEAST_RISE: f64 = 0.25;

export function closingSpeed(ball: Flight, impact: Impact): f64 {
  return impact.surfaceSpeed - ball.vx * impact.normalX - ball.vy * impact.normalY;
}

/**
 * Whether a contact only bears the ball's weight. It then neither bounces nor does damage. `pull`
 * is gravity's part along the normal, here and below.
 */
export function isSoft(closing: f64, pull: f64): bool {
  return closing <= RESTING_TICKS * most(-pull, 0);
}

/**
 * How fast a ball leaves a surface. A tick moves at the velocity of its middle, so unless a bounce
 * allows for its `time` in the tick, a ball gains or loses height with each one.
 */
export function bounceSpeed(closing: f64, pull: f64, time: f64, bounce: f64): f64 {
  return bounce * (closing + pull * (1 - 2 * time));
}

/**
 * Whether a ball has come straight from a surface, `gap` away, that faces one which is closing on
 * it. That gap must be about to shut, or so narrow that the ball has crossed it twice in this tick.
 */
export function isPinched(ball: Flight, impact: Impact, gap: f64): bool {
  const facing = impact.normalX * ball.lastX + impact.normalY * ball.lastY;
  if (ball.contacts === 0 || impact.surfaceSpeed <= 0 || facing >= FACING) return false;
  return ball.contacts > 1 || gap < SHUTTING_TICKS * impact.surfaceSpeed;
}

/**
 * A surface at speed s adds 2s to a ball at each bounce, and in a closing gap the bounces come ever
 * faster. So there it takes 2s away instead, down to the speed that it gives a ball at rest.
 */
export function pinchedSpeed(leaving: f64, impact: Impact): f64 {
  return least(leaving, most(leaving - 4 * impact.surfaceSpeed, impact.surfaceSpeed));
}

/** Sends a ball away from a surface at `leaving`, as that surface sees it. */
export function reflect(
  ball: Flight,
  impact: Impact,
  closing: f64,
  leaving: f64,
  friction: f64,
): void {
  const normalX = impact.normalX;
  const normalY = impact.normalY;
  const push = most(closing + most(leaving, impact.escapeSpeed - impact.surfaceSpeed), 0);
  ball.vx += normalX * push;
  ball.vy += normalY * push;
  if (friction === 0) return;
  // Coulomb's law: the rub is at most a share of the push, and never turns the ball back.
  const slip = ball.vy * normalX - ball.vx * normalY - impact.slideSpeed;
  const rub = clamp(slip, -friction * push, friction * push);
  ball.vx += normalY * rub;
  ball.vy -= normalX * rub;
}

/** Turns the rebound towards the end of a paddle that the ball is nearer. */
export function steer(ball: Flight, impact: Impact, body: Body): void {
  const pose = body.poseAt(ball.time);
  const bounds = body.shape.bounds;
  const half = (bounds.right - bounds.left) / 2;
  if (half <= 0) return;
  const normalX = impact.normalX;
  const normalY = impact.normalY;
  const offset = clamp((pose.ownX(ball.x, ball.y) - bounds.left - half) / half, -1, 1);
  const upwards = normalX * pose.sin - normalY * pose.cos;
  const angle = body.steer * offset * upwards;

  const out = ball.vx * normalX + ball.vy * normalY - impact.surfaceSpeed;
  const aside = ball.vy * normalX - ball.vx * normalY;
  const speed = lengthOf(out, aside);
  const newOut = most(out * cosine(angle) - aside * sine(angle), LEAST_RISE * speed);
  const newAside = copysign(
    sqrt(most(speed * speed - newOut * newOut, 0)),
    out * sine(angle) + aside * cosine(angle),
  );
  const rise = most(newOut + impact.surfaceSpeed, impact.escapeSpeed);
  ball.vx = normalX * rise - normalY * newAside;
  ball.vy = normalY * rise + normalX * newAside;
}

/**
 * After a bounce between two surfaces that face each other, with no room between them: ends the
 * rattle that would follow. Returns false if they are crushing the ball.
 */
export function unwedge(ball: Flight, impact: Impact, soft: bool, bounce: f64): bool {
  const leavingLast = ball.vx * ball.lastX + ball.vy * ball.lastY;
  if (leavingLast >= ball.lastEscapeSpeed - SAME_SPEED) return true;
  if (abs(crossWithLast(ball, impact)) < PARALLEL) return slideInGap(ball, impact, bounce);
  if (!soft && ball.instants < WEDGE_BOUNCES && ball.instants > 0) return true;

  const vx = ball.vx;
  const vy = ball.vy;
  if (!moveWithBoth(ball, impact)) return false;
  if (soft) return true;
  const outX = impact.normalX + ball.lastX;
  const outY = impact.normalY + ball.lastY;
  const speed = (bounce * lengthOf(vx - ball.vx, vy - ball.vy)) / lengthOf(outX, outY);
  ball.vx += outX * speed;
  ball.vy += outY * speed;
  return true;
}

/** Stops a slow ball that rests on a slope to each side, where it would otherwise shiver. */
export function cradle(ball: Flight, impact: Impact): void {
  const kind = ball.kind;
  const slope = impact.normalX * kind.downY - impact.normalY * kind.downX;
  const lastSlope = ball.lastX * kind.downY - ball.lastY * kind.downX;
  if (slope * lastSlope >= 0 || abs(crossWithLast(ball, impact)) < PARALLEL) return;
  const pull = ball.isShoved ? 0 : kind.pull;
  if (lengthOf(ball.vx, ball.vy) <= RESTING_TICKS * pull) moveWithBoth(ball, impact);
}

function slideInGap(ball: Flight, impact: Impact, bounce: f64): bool {
  if (impact.escapeSpeed + ball.lastEscapeSpeed > SAME_SPEED) return false;
  const across = -closingSpeed(ball, impact);
  ball.vx -= impact.normalX * across;
  ball.vy -= impact.normalY * across;
  // Endless bounces leave a speed only if each keeps all of it.
  if (bounce === 1) {
    ball.heldX += impact.normalX * across;
    ball.heldY += impact.normalY * across;
  }
  return true;
}

/** Gives the ball the one velocity that keeps it against this surface and the last. */
function moveWithBoth(ball: Flight, impact: Impact): bool {
  const cross = crossWithLast(ball, impact);
  const speed = impact.escapeSpeed;
  const lastSpeed = ball.lastEscapeSpeed;
  const vx = (speed * ball.lastY - lastSpeed * impact.normalY) / cross;
  const vy = (lastSpeed * impact.normalX - speed * ball.lastX) / cross;
  if (lengthOf(vx, vy) > HARDEST_SQUEEZE * (abs(speed) + abs(lastSpeed))) return false;
  ball.vx = vx;
  ball.vy = vy;
  return true;
}

function crossWithLast(ball: Flight, impact: Impact): f64 {
  return impact.normalX * ball.lastY - impact.normalY * ball.lastX;
}
