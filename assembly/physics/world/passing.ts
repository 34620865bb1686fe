// What a ball goes through on a leg: sensors, and whatever it pierces. A thing that can break is
// hit once, as the ball enters it.

import { Body } from "./body";
import { Box } from "./box";
import { TouchKind } from "./contract";
import { anyLaterEdition } from "./edition";
import { Cost, spend } from "./effort";
import { Flight } from "./flight";
import { Impact } from "./impact";
import { clamp, least, lengthOf, most, slowness } from "./maths";
import { isCovered, isInside } from "./overlap";
import { Path } from "./path";
import { damageBody, damageCell, isReported } from "./strike";
import { sweepBody } from "./sweep-body";
import { TOUCH_GRAINS } from "./tolerances";
import { World } from "./world";

const LEG = changetype<Box>(memory.data(offsetof<Box>(), 8));
const BRUSH = changetype<Impact>(memory.data(offsetof<Impact>(), 8));
/**
 * The leg, aimed at where the ball will be stored. Rounding then neither hides an entry nor repeats
 * it.
 */
const AIMED = changetype<Path>(memory.data(offsetof<Path>(), 8));

export function passThrough(world: World, ball: Flight, span: f64, isLast: bool): void {
  const kind = ball.kind;
  const endX = ball.x + ball.vx * span;
  const endY = ball.y + ball.vy * span;
  AIMED.set(ball.x, ball.y, ball.vx, ball.vy);
  AIMED.time = ball.time;
  if (isLast && span > 0) {
    AIMED.vx = (f32(endX) - ball.x) / span;
    AIMED.vy = (f32(endY) - ball.y) / span;
  }
  LEG.span(ball.x, ball.y, endX, endY, kind.standoff + world.grain);
  if (kind.pierces && !ball.isShoved) pierceCells(world, ball, span);
  for (let body = world.finder.first(LEG); body; body = world.finder.next()) {
    if (body.meets(kind) && !body.stops(kind) && (!ball.isShoved || isPutPast(body, ball)))
      passBody(world, ball, body, span);
  }
}

/** A ball that a sensor covered before it was put, or covers after, is reported by the ticks. */
function isPutPast(body: Body, ball: Flight): bool {
  const radius = ball.kind.standoff;
  return body.hasMoved && !isCovered(body, 1, ball.x, ball.y, radius) && !startsIn(body, ball);
}

function startsIn(body: Body, ball: Flight): bool {
  return isCovered(body, ball.time, ball.x, ball.y, ball.kind.standoff);
}

/** A sensor reports a ball once in each tick, and a pierced body only as the ball enters. */
export function passBody(world: World, ball: Flight, body: Body, span: f64): void {
  const standoff = ball.kind.standoff;
  const canBreak = anyLaterEdition && body.strength > 0;
  const mayEnter = canBreak && !startsIn(body, ball);
  if (!mayEnter && (!body.sensor || (ball.contacts > 0 && isReported(world, ball, body)))) return;
  const path = canBreak ? AIMED : changetype<Path>(ball);
  BRUSH.reset(span);
  if (sweepBody(body, path, standoff, 0, BRUSH)) {
    const x = path.x + path.vx * BRUSH.time - BRUSH.normalX * (standoff - BRUSH.depth);
    const y = path.y + path.vy * BRUSH.time - BRUSH.normalY * (standoff - BRUSH.depth);
    // A circle counts a touch at the leg's very end, which the next leg would count again.
    if (mayEnter && BRUSH.time >= span) return;
    world.touches.note(TouchKind.ball, ball.id, body.id, x, y, BRUSH.normalX, BRUSH.normalY);
    if (mayEnter) damageBody(world, ball.kind, body);
  } else if (isInside(body, ball.time, ball.x, ball.y)) {
    const pose = body.poseAt(ball.time);
    const x = ball.x;
    const y = ball.y;
    world.touches.noteInside(TouchKind.ball, ball.id, body.id, x, y, x - pose.x, y - pose.y);
  }
}

/** Takes the rows, and the cells in each, in the order that the ball passes them. */
function pierceCells(world: World, ball: Flight, span: f64): void {
  const cells = world.cells;
  const plane = ball.kind.solids.bricks;
  const reach = ball.kind.standoff;
  const top = max(cells.rowAt(LEG.top), plane.firstRow);
  const bottom = min(cells.rowAt(LEG.bottom), plane.lastRow);
  const stay = (cells.cellHeight / 2 + reach) * slowness(AIMED.vy);
  for (let rows = 0; rows <= bottom - top; rows++) {
    const row = AIMED.vy < 0 ? bottom - rows : top + rows;
    const below = (row + 0.5) * cells.cellHeight - ball.y;
    const midway = (AIMED.vy < 0 ? -below : below) * slowness(AIMED.vy);
    const fromX = ball.x + AIMED.vx * clamp(midway - stay, 0, span);
    const toX = ball.x + AIMED.vx * clamp(midway + stay, 0, span);
    const first = max(cells.columnAt(least(fromX, toX) - reach), 0);
    const last = min(cells.columnAt(most(fromX, toX) + reach), cells.columns - 1);
    spend((last - first + 1) * Cost.test);
    for (let columns = 0; columns <= last - first; columns++) {
      const column = AIMED.vx < 0 ? last - columns : first + columns;
      if (plane.has(column, row)) pierceCell(world, ball, column, row, span);
    }
  }
}

/**
 * A leg that starts clear of a cell enters it if it ends in it. It also does if its line passes
 * near enough, and it closes on the cell at the start and draws away at the end.
 */
function pierceCell(world: World, ball: Flight, column: i32, row: i32, span: f64): void {
  const cells = world.cells;
  const radius = ball.kind.standoff - TOUCH_GRAINS * world.grain;
  const halfX = cells.cellWidth / 2;
  const halfY = cells.cellHeight / 2 - ball.kind.solids.bricks.rim;
  const x = ball.x - (column + 0.5) * cells.cellWidth;
  const y = ball.y - (row + 0.5) * cells.cellHeight;
  const dx = AIMED.vx * span;
  const dy = AIMED.vy * span;
  const outX = beyond(x, halfX);
  const outY = beyond(y, halfY);
  if (lengthOf(outX, outY) < radius) return;
  const endX = beyond(x + dx, halfX);
  const endY = beyond(y + dy, halfY);
  const passes = outX * dx + outY * dy < 0 && endX * dx + endY * dy > 0;
  const width = radius * lengthOf(dx, dy) + halfX * abs(dy) + halfY * abs(dx);
  if (lengthOf(endX, endY) >= radius && !(passes && abs(x * dy - y * dx) < width)) return;

  const damage = damageCell(world, ball, column, row);
  if (!ball.kind.reports) return;
  const cell = row * cells.columns + column;
  const touches = world.touches;
  touches.noteInside(TouchKind.ballCell, ball.id, cell, ball.x - outX, ball.y - outY, outX, outY);
  touches.noteDamage(damage);
}

/** How far a place is past the nearer end of a span about 0. */
function beyond(place: f64, half: f64): f64 {
  return place - clamp(place, -half, half);
}
