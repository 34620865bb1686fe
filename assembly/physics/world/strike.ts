// What a hit does to the thing that is hit, and how it is reported.

import { Edge } from "../../core/contract";
import { Body } from "./body";
import { Stop, TouchKind } from "./contract";
import { anyLaterEdition } from "./edition";
import { Cost, spend } from "./effort";
import { breakBody } from "./filing";
import { Flight } from "./flight";
import { Kind } from "./kind";
import { World } from "./world";

/** Returns whether the cell has gone. */
export function strikeCell(
  world: World,
  ball: Flight,
  column: i32,
  row: i32,
  normalX: f64,
  normalY: f64,
): bool {
  const kind = ball.kind;
  const cell = row * world.cells.columns + column;
  const damage = inline.always(damageCell(world, ball, column, row));
  if (anyLaterEdition && kind.reports) {
    noteContact(world, ball, TouchKind.ballCell, cell, kind.radius, normalX, normalY);
    world.touches.noteDamage(damage);
  }
  return world.cells.strength(cell) === 0;
}

/** Wears and paints a cell, and returns the points that it took. */
export function damageCell(world: World, ball: Flight, column: i32, row: i32): i32 {
  const kind = ball.kind;
  world.blows++;
  if (anyLaterEdition && kind.paints !== 0)
    paint(world, row * world.cells.columns + column, kind.paints);
  return world.cells.wear(column, row, kind.damage);
}

/** The paint takes effect when the tick ends, because it may land on other balls. */
function paint(world: World, cell: i32, layer: i32): void {
  const painted = world.painted;
  if (!painted.reserve(painted.count + 2)) world.touches.stop = Stop.memory;
  else {
    painted.pushInt(cell);
    painted.pushInt(layer);
  }
}

export function strikeEdge(world: World, ball: Flight, normalX: f64, normalY: f64): void {
  if (!anyLaterEdition || !ball.kind.reports) return;
  const side = normalX > 0 ? Edge.left : Edge.right;
  const edge = normalX !== 0 ? side : normalY > 0 ? Edge.top : Edge.bottom;
  noteContact(world, ball, TouchKind.ballEdge, edge, ball.kind.radius, normalX, normalY);
}

/** Call this just after noting the touch. */
export function damageBody(world: World, kind: Kind, body: Body): void {
  if (!anyLaterEdition || body.strength === 0) return;
  const damage = min(kind.damage, body.strength);
  world.blows++;
  world.touches.noteDamage(damage);
  world.bodies.setStrength(body, body.strength - damage);
  if (body.strength > 0) return;
  world.brokenBodies.pushInt(body.id);
  breakBody(world, body);
}

/** Notes a touch on a surface that lies `distance` from the ball's centre. */
export function noteContact(
  world: World,
  ball: Flight,
  kind: TouchKind,
  other: i32,
  distance: f64,
  normalX: f64,
  normalY: f64,
): void {
  const x = ball.x - normalX * distance;
  const y = ball.y - normalY * distance;
  world.touches.note(kind, ball.id, other, x, y, normalX, normalY);
}

/** Whether a ball's touch of a body has been noted in this tick. */
export function isReported(world: World, ball: Flight, body: Body): bool {
  const touches = world.touches;
  spend((touches.count - ball.firstTouch) * Cost.glance);
  for (let index = touches.count - 1; index >= ball.firstTouch; index--) {
    const touch = touches.at(index);
    if (touch.other === f32(body.id) && touch.kind === f32(TouchKind.ball)) return true;
  }
  return false;
}
