// One ball's tick, exactly: from contact to contact until its time is spent. Of things met at the
// same moment an edge comes first, then a cell, and then the body with the lowest id.

import { Body } from "./body";
import { Box } from "./box";
import { OnHit, Override, TouchKind } from "./contract";
import { anyLaterEdition } from "./edition";
import { Cost, spend } from "./effort";
import { Flight } from "./flight";
import { Impact, Met } from "./impact";
import { clamp, least, most, slowness } from "./maths";
import { isClear, isClearOfGrid, isInside } from "./overlap";
import { passThrough } from "./passing";
import {
  bounceSpeed,
  closingSpeed,
  cradle,
  isPinched,
  isSoft,
  pinchedSpeed,
  reflect,
  steer,
  unwedge,
} from "./rebound";
import { findRefuge } from "./refuge";
import { Segment } from "./shape";
import { damageBody, isReported, noteContact, strikeCell, strikeEdge } from "./strike";
import { sweepBody, sweepStill } from "./sweep-body";
import { sweepCells } from "./sweep-cells";
import { sweepEdges } from "./sweep-edges";
import { INSTANT, PARALLEL, RATTLE_GRAINS } from "./tolerances";
import { World } from "./world";

/** After this many contacts in a tick, a gap counts as one of the ball's own width. */
const RESTLESS = 256;
/** A ball is jammed, and waits for the next tick, after this many, or so many that take no time. */
const MOST_CONTACTS = 4096;
const MOST_INSTANTS = 16;

/** How often the turning bodies are asked again after the leg that they passed is cut short. */
const MOST_ROUNDS = 4;

const IMPACT = changetype<Impact>(memory.data(offsetof<Impact>(), 8));
const LEG = changetype<Box>(memory.data(offsetof<Box>(), 8));

/** What becomes of a ball at a contact. */
enum Fate {
  goesOn,
  jams,
  vanishes,
}

/** Returns false if the ball vanishes, or is crushed with no room for it anywhere. */
export function fly(world: World, ball: Flight): bool {
  const impact = IMPACT;
  const kind = ball.kind;
  const stops = kind.stops;
  const passes = world.isLater && (world.finder.hasSensors || kind.pierces);
  let fate = Fate.goesOn;
  ball.firstTouch = world.touches.count;
  while (fate === Fate.goesOn) {
    const span = 1 - ball.time;
    spend(Cost.leg);
    impact.reset(span);
    // Rounding may put a point right on a corner, from where its next tick could not tell its side.
    if (kind.radius === 0)
      impact.time += least(world.grain * slowness(most(abs(ball.vx), abs(ball.vy))), 1);
    sweepEdges(stops, ball, impact);
    if (!kind.solids.live.isEmpty)
      sweepCells(world.cells, kind.solids, ball, kind.radius, world.grain, impact);
    sweepBodies(world, ball, impact);
    const elapsed = least(impact.time, span);
    if (passes) passThrough(world, ball, elapsed, impact.met === Met.nothing);
    ball.x += ball.vx * elapsed;
    ball.y += ball.vy * elapsed;
    if (impact.met === Met.nothing) break;
    ball.time += elapsed;
    fate = meet(world, ball, impact, elapsed);
  }
  if (fate === Fate.vanishes) return false;
  // A ball that meets nothing must end just where coasting would take it.
  if (world.isLater && ball.contacts === 0) return true;
  ball.x = clamp(ball.x, stops.left, stops.right);
  ball.y = clamp(ball.y, stops.top, stops.bottom);
  ball.vx += ball.heldX;
  ball.vy += ball.heldY;
  const isJammed = fate === Fate.jams;
  if (!isJammed && !ball.metBody) return true;

  if (world.isOutside(f32(ball.x), f32(ball.y))) return true;
  // Every leg was swept to its end, and the lines that it passed were where they are now.
  if (!isJammed && world.isLater && !ball.nearsLoose && kind.solids.live.isEmpty) return true;
  if (!isJammed && isClear(world, kind, f32(ball.x), f32(ball.y))) return true;
  if (!isJammed) ball.time = 1;
  world.fullFor = null;
  return findRefuge(world, ball);
}

/**
 * A ball's first leg and contact, where it can meet only this segment of a still body, or else this
 * circle from outside. Returns false if that is not so after all, or if the ball jams.
 */
export function meetFirst(world: World, ball: Flight, body: Body, segment: Segment | null): bool {
  const impact = IMPACT;
  const standoff = ball.kind.standoff;
  impact.reset(1);
  if (segment) sweepStill(body, segment, ball, standoff, world.grain, impact);
  else if (isInside(body, 0, ball.x, ball.y)) return false;
  else sweepBody(body, ball, standoff, world.grain, impact);
  if (impact.met !== Met.nothing) {
    const elapsed = least(impact.time, 1);
    ball.x += ball.vx * elapsed;
    ball.y += ball.vy * elapsed;
    ball.time = elapsed;
    if (meet(world, ball, impact, elapsed) !== Fate.goesOn) return false;
  }
  const vx = ball.vx;
  const vy = ball.vy;
  world.limitSpeed(ball);
  return ball.vx === vx && ball.vy === vy;
}

function sweepBodies(world: World, ball: Flight, impact: Impact): void {
  const finder = world.finder;
  const kind = ball.kind;
  const endX = ball.x + ball.vx * impact.time;
  const endY = ball.y + ball.vy * impact.time;
  LEG.span(ball.x, ball.y, endX, endY, kind.standoff);
  if (!LEG.meets(finder.ballArea)) return;
  for (let round = 0, again = true; again && round < MOST_ROUNDS; round++) {
    // A bent path is clear only as the chords that were swept, and a shorter leg has other chords.
    let passedBent = false;
    again = false;
    for (let body = finder.first(LEG); body; body = finder.next()) {
      if (!body.isFiled) ball.nearsLoose = true;
      if (!body.stops(kind) || body.landed) continue;
      if (sweepBody(body, ball, kind.standoff, world.grain, impact) && passedBent) again = true;
      if (body.bendsPaths) passedBent = true;
    }
  }
}

function meet(world: World, ball: Flight, impact: Impact, elapsed: f64): Fate {
  const kind = ball.kind;
  const normalX = impact.normalX;
  const normalY = impact.normalY;
  const isBody = impact.met === Met.body;
  ball.x += normalX * impact.depth;
  ball.y += normalY * impact.depth;
  if (ball.heldX * normalX + ball.heldY * normalY !== 0) ball.heldX = ball.heldY = 0;
  if (isBody) ball.metBody = true;

  const closing = closingSpeed(ball, impact);
  if (anyLaterEdition && kind.onHit === OnHit.vanish && !ball.isShoved && closing > 0) {
    strike(world, ball, impact, false);
    return Fate.vanishes;
  }
  const pull = ball.isShoved ? 0 : kind.pullAlong(normalX, normalY);
  const soft = isSoft(closing, pull);
  const atOnce = elapsed < INSTANT && elapsed * closing < RATTLE_GRAINS * world.grain;
  const instant = atOnce && ball.contacts > 0;
  const facing = normalX * ball.lastX + normalY * ball.lastY;
  const wedged = (instant || ball.contacts > RESTLESS) && facing < -PARALLEL;
  const thing = isBody
    ? ~changetype<i32>(impact.body)
    : impact.row * world.cells.columns + impact.column;
  const repeat = wedged || (ball.contacts > 0 && thing === ball.lastThing && (instant || soft));
  ball.instants = instant ? ball.instants + 1 : 0;

  let bounce: f64 = 0;
  let friction: f64 = 0;
  let kick: f64 = 0;
  if (!ball.isShoved) {
    const overrides = anyLaterEdition && isBody ? impact.body.overrides : 0;
    bounce = overrides & Override.bounce ? impact.body.bounce : kind.bounce;
    if (anyLaterEdition) {
      friction = overrides & Override.friction ? impact.body.friction : kind.friction;
      if (isBody && !repeat && closing > 0) kick = impact.body.kick;
    }
  }
  let leaving = bounceSpeed(closing, pull, ball.time, soft ? 0 : bounce);
  if (world.isLater && isPinched(ball, impact, elapsed * closing))
    leaving = pinchedSpeed(leaving, impact);
  reflect(ball, impact, closing, kick > 0 ? most(leaving, 0) + kick : leaving, friction);

  if (ball.isShoved) {
    if (world.isLater && isBody && impact.body.hasMoved && !isReported(world, ball, impact.body))
      noteBody(world, ball, impact);
  } else if (!repeat) {
    if (!soft || kick > 0) {
      if (isBody && impact.body.steer !== 0) steer(ball, impact, impact.body);
      strike(world, ball, impact, atOnce);
    } else if (isBody) noteBody(world, ball, impact);
  }
  if (wedged) {
    if (!unwedge(ball, impact, soft, bounce)) return Fate.jams;
  } else if (soft && ball.lastWasSoft) cradle(ball, impact);
  // Only a body can keep adding to a ball's speed.
  if (ball.metBody) world.limitSpeed(ball);

  ball.lastX = normalX;
  ball.lastY = normalY;
  ball.lastEscapeSpeed = impact.escapeSpeed;
  ball.lastWasSoft = soft;
  ball.lastThing = impact.met === Met.edge ? -1 : thing;
  const goesOn = ++ball.contacts < MOST_CONTACTS && ball.instants < MOST_INSTANTS;
  return goesOn && !world.isSpent ? Fate.goesOn : Fate.jams;
}

function strike(world: World, ball: Flight, impact: Impact, atOnce: bool): void {
  const normalX = impact.normalX;
  const normalY = impact.normalY;
  if (impact.met === Met.body) {
    noteBody(world, ball, impact);
    if (ball.isTrial) ball.wouldStrike = true;
    else damageBody(world, ball.kind, impact.body);
  } else if (impact.met === Met.edge) strikeEdge(world, ball, normalX, normalY);
  else {
    // A ball that is held against a cell, with no room behind it, cannot strike it.
    const room = RATTLE_GRAINS * world.grain;
    if (
      !atOnce ||
      isClearOfGrid(world, ball.kind, ball.x + normalX * room, ball.y + normalY * room)
    )
      strikeCell(world, ball, impact.column, impact.row, normalX, normalY);
  }
}

function noteBody(world: World, ball: Flight, impact: Impact): void {
  const standoff = ball.kind.standoff;
  noteContact(
    world,
    ball,
    TouchKind.ball,
    impact.body.id,
    standoff,
    impact.normalX,
    impact.normalY,
  );
}
