// Making a world, giving it room, and releasing it.

import { Pointer } from "../../core/arrays";
import { aligned, release } from "../../core/blocks";
import { Balls } from "./balls";
import { Bodies } from "./bodies";
import { Cells } from "./cells";
import {
  ALL_LAYERS,
  KIND_SIZE,
  KindField,
  OnHit,
  TOP_SPEED,
  WORLD_SIZE,
  WorldField,
} from "./contract";
import { defineKind } from "./define-kind";
import { anyLaterEdition, noteFirstEdition, noteLaterEdition } from "./edition";
import { Finder } from "./finder";
import { KIND_BYTES, MOTIONS_SHIFT, Motion } from "./kind";
import { List } from "./list";
import { least, most } from "./maths";
import { Movers } from "./movers";
import { Parts, partBytes } from "./parts";
import { DETAIL_SHIFT, PIECE_SHIFT } from "./pieces";
import { Scenery } from "./scenery";
import { Shape } from "./shape";
import { Solids } from "./solids";
import { TouchList } from "./touch-list";
import { World } from "./world";

const GRID = changetype<Pointer<f64>>(memory.data(WORLD_SIZE * sizeof<f64>(), 8));

/**
 * A record of `WorldField` for square cells, for the caller to add to. It is good until the next
 * call.
 */
export function usualGrid(columns: i32, rows: i32, cellSize: f64): Pointer<f64> {
  memory.fill(changetype<usize>(GRID), 0, WORLD_SIZE * sizeof<f64>());
  GRID[WorldField.columns] = columns;
  GRID[WorldField.rows] = rows;
  GRID[WorldField.cellWidth] = GRID[WorldField.cellHeight] = cellSize;
  return GRID;
}

/** Takes a record of `WorldField`, and records of `KindField`. Returns null if memory is full. */
export function createWorld(
  definition: Pointer<f64>,
  kinds: Pointer<f64>,
  kindCount: i32,
): World | null {
  noteLaterEdition();
  const world = build(definition, kinds, kindCount);
  if (!world) return null;
  world.setGravity(0, f32(definition[WorldField.gravity]));
  world.firstGravityY = world.gravityY;
  world.slowSpeed = TOP_SPEED * least(world.cells.cellWidth, world.cells.cellHeight);
  return world;
}

/** The same, by the rules of the first edition, with one kind and no gravity. */
export function createFirstEdition(definition: Pointer<f64>, kind: Pointer<f64>): World | null {
  const world = build(definition, kind, 1);
  noteFirstEdition();
  if (world) world.isFirstEdition = true;
  return world;
}

function build(definition: Pointer<f64>, kinds: Pointer<f64>, count: i32): World | null {
  const parts = Parts.allocate(bytesFor(definition, kinds, count));
  if (!parts) return null;
  const world = parts.take<World>();
  world.balls = Balls.create(parts);
  world.bodies = Bodies.create(parts);
  world.finder = Finder.create(parts, world.bodies);
  world.scenery = Scenery.create(parts);
  world.movers = Movers.create(parts);
  world.pieces = parts.list(1 << PIECE_SHIFT);
  world.details = parts.list(1 << DETAIL_SHIFT);
  world.shapes = parts.list(sizeof<usize>());
  world.touches = TouchList.create(parts);
  world.restingTouches = TouchList.create(parts);
  world.filedTouches = TouchList.create(parts);
  world.looseTouches = TouchList.create(parts);
  world.brokenBodies = parts.list(sizeof<i32>());
  world.painted = parts.list(sizeof<i32>());
  world.addedIds = parts.list(sizeof<i32>());
  world.contour = parts.list(4 * sizeof<f32>());
  const cells = Cells.create(parts, definition, count);
  world.cells = cells;
  world.lists = parts.lists;

  world.width = cells.columns * cells.cellWidth;
  world.height = cells.rows * cells.cellHeight;
  const corner = f32(most(world.width, world.height));
  world.grain = corner - reinterpret<f32>(reinterpret<i32>(corner) - 1);
  world.closed = ~i32(definition[WorldField.open]);
  world.kindCount = count;
  world.kinds = parts.bytes(count * KIND_BYTES);
  world.motions = parts.bytes(count << MOTIONS_SHIFT);
  for (let index = 0; index < count; index++) {
    const kind = world.kind(index);
    const record = kindRecord(kinds, index);
    const mask = i32(record[KindField.mask]);
    const pierces = record[KindField.onHit] === OnHit.pierce;
    kind.motion = changetype<Motion>(world.motions + (index << MOTIONS_SHIFT));
    kind.solids = anyLaterEdition ? cells.viewFor(parts, mask, pierces) : cells.all;
    defineKind(world, kind, record);
    world.standoff = most(world.standoff, kind.standoff);
    if (kind.isSteered) world.steers = true;
    if (record[KindField.maxSpeed] > 0) world.capsSpeed = true;
  }
  return world;
}

function bytesFor(definition: Pointer<f64>, kinds: Pointer<f64>, count: i32): usize {
  const columns = i32(definition[WorldField.columns]);
  const rows = i32(definition[WorldField.rows]);
  let bytes = partBytes<World>() + 7 * partBytes<List>() + 4 * TouchList.bytes();
  bytes += Balls.bytes() + Bodies.bytes() + Finder.bytes() + Scenery.bytes() + Movers.bytes();
  bytes += Cells.bytesFor(columns, rows, count) + aligned(count * KIND_BYTES);
  for (let index = 0; index < count; index++) {
    const record = kindRecord(kinds, index);
    if (record[KindField.mask] !== ALL_LAYERS || record[KindField.onHit] === OnHit.pierce)
      bytes += Solids.bytesFor(columns, rows, true);
  }
  return bytes + (count << MOTIONS_SHIFT);
}

function kindRecord(kinds: Pointer<f64>, index: i32): Pointer<f64> {
  return changetype<Pointer<f64>>(changetype<usize>(kinds) + index * KIND_SIZE * sizeof<f64>());
}

/** Takes x1, y1, x2, y2 for each segment. Returns false if memory is full. */
export function addWorldOutline(world: World, ends: Pointer<f32>, count: i32): bool {
  return world.shapes.reserve(world.shapes.count + 1) && addShape(world, Shape.create(ends, count));
}

export function addWorldCircle(world: World, radius: f64): bool {
  return (
    world.shapes.reserve(world.shapes.count + 1) && addShape(world, Shape.createCircle(radius))
  );
}

function addShape(world: World, shape: Shape | null): bool {
  if (shape) world.shapes.pushInt(changetype<i32>(shape));
  return shape !== null;
}

/**
 * Makes room for this many balls and bodies in all, and for the cells that a step could break:
 * each cell once, and `rebuilt` again. Returns false, with nothing changed, if memory is full.
 */
export function reserveWorld(world: World, balls: i32, bodies: i32, rebuilt: i32): bool {
  if (bodies > world.bodies.room) {
    const forLists = world.bodies.reserve(bodies) && world.brokenBodies.reserve(bodies);
    if (!forLists || !world.finder.reserve(bodies)) return false;
    world.bodies.room = bodies;
  }
  const forBalls = world.balls.reserve(balls) && world.addedIds.reserve(balls);
  return forBalls && world.cells.broken.reserve(world.cells.count + rebuilt);
}

export function releaseWorld(world: World): void {
  for (let outline = 0; outline < world.shapes.count; outline++) release(world.shapes.int(outline));
  let list: List | null = world.lists;
  while (list) {
    release(list.items);
    list = list.earlier;
  }
  release(changetype<usize>(world));
}
