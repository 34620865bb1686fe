// Rays. Of things at the same distance an edge is met, then a cell, and then the lowest id.

import { Pointer } from "../../core/arrays";
import { partOf } from "../../core/blocks";
import { SWEEP_SIZE, SweepField } from "../../core/contract";
import { Body } from "./body";
import { Box } from "./box";
import { NO_CELL } from "./cells";
import { CAST_SIZE, CastField, RayField } from "./contract";
import { CROSSING } from "./crossing";
import { Impact, Met } from "./impact";
import { least, lengthOf, most } from "./maths";
import { isInside, overlappedCell } from "./overlap";
import { Path } from "./path";
import { Solids } from "./solids";
import { Strips } from "./strips";
import { sweepCells } from "./sweep-cells";
import { sweepEdges } from "./sweep-edges";
import { sweepShape } from "./sweep-shape";
import { RAY_GRAINS, TOUCH_GRAINS } from "./tolerances";
import { World } from "./world";

/** Bodies are sought along a ray in pieces of this many mean reaches, so that it can stop early. */
const PIECE_REACHES = 8;
const MOST_PIECES = 32;

const RAY = changetype<Path>(memory.data(offsetof<Path>(), 8));
const FOUND = changetype<Impact>(memory.data(offsetof<Impact>(), 8));
const PIECE = changetype<Box>(memory.data(offsetof<Box>(), 8));

const STOPS = changetype<Box>(memory.data(offsetof<Box>(), 8));

/**
 * Takes records of `SweepField` and one of `RayField`, and writes one of `CastField` for each ray.
 */
export function castRays(
  world: World,
  rays: usize,
  count: i32,
  options: Pointer<f64>,
  answers: usize,
): void {
  const radius = options[RayField.radius];
  PIECE.span(0, 0, world.width, world.height, 0);
  const solids = world.cells.onLayers(i32(options[RayField.cellMask]), PIECE);
  world.fitStops(STOPS, radius);
  for (let index = 0; index < count && !world.isSpent; index++) {
    const ends = partOf<Pointer<f32>, usize>(rays, index * SWEEP_SIZE * sizeof<f32>());
    const x: f64 = ends[SweepField.x1];
    const y: f64 = ends[SweepField.y1];
    RAY.set(x, y, ends[SweepField.x2] - x, ends[SweepField.y2] - y);
    FOUND.reset(1);
    if (options[RayField.edges] !== 0) sweepEdges(STOPS, RAY, FOUND);
    if (solids && !solids.live.isEmpty) castAtCells(world, solids, RAY, radius, FOUND);
    castAtBodies(world, world.finder.loose, RAY, options, FOUND);
    castAtBodies(world, world.finder.filed, RAY, options, FOUND);
    const record = partOf<Pointer<f32>, usize>(answers, index * CAST_SIZE * sizeof<f32>());
    answer(world, FOUND, record);
  }
}

/**
 * A ball that touches something may be a little way into it. Cast from there, it can still leave.
 */
function giveOf(world: World, radius: f64): f64 {
  return least(2 * TOUCH_GRAINS * world.grain, radius / 2);
}

function castAtCells(world: World, solids: Solids, ray: Path, radius: f64, found: Impact): void {
  const cells = world.cells;
  const give = giveOf(world, radius);
  const width = world.grain * RAY_GRAINS;
  sweepCells(cells, solids, ray, radius, most(give, width), found);
  if (found.met !== Met.nothing && found.time === 0) return;
  // A ray that leaves a face starts outside, so ask about a point a hair along it.
  const x = ray.x - backwardsX(ray) * width;
  const y = ray.y - backwardsY(ray) * width;
  const cell = overlappedCell(cells, solids, x, y, radius - give);
  if (cell === NO_CELL) return;
  found.set(Met.cell, 0, backwardsX(ray), backwardsY(ray), 0);
  found.column = cell % cells.columns;
  found.row = cell / cells.columns;
}

/** The normal for a ray that starts inside something. */
function backwardsX(ray: Path): f64 {
  return ray.vx === 0 ? 0 : -ray.vx / lengthOf(ray.vx, ray.vy);
}

function backwardsY(ray: Path): f64 {
  return ray.vx === 0 && ray.vy === 0 ? -1 : -ray.vy / lengthOf(ray.vx, ray.vy);
}

function castAtBodies(
  world: World,
  strips: Strips,
  ray: Path,
  options: Pointer<f64>,
  found: Impact,
): void {
  if (strips.bodies.count === 0) return;
  const mask = i32(options[RayField.bodyMask]);
  const radius = options[RayField.radius];
  const seesSensors = i32(options[RayField.sensors] !== 0);
  const length = lengthOf(ray.vx, ray.vy);
  const pieces = 1 + i32(least(length / most(PIECE_REACHES * strips.meanReach, 1e-9), MOST_PIECES));
  const step = 1 / f64(pieces);
  for (let piece = 0; piece < pieces && piece * step <= found.time; piece++) {
    const x = ray.x + ray.vx * step * piece;
    const y = ray.y + ray.vy * step * piece;
    PIECE.span(x, y, x + ray.vx * step, y + ray.vy * step, radius + world.grain);
    let inWay = 0;
    for (let index = 0, count = strips.collect(PIECE); index < count; index++) {
      const body = strips.bodyAt(index);
      const aside = (body.to.x - ray.x) * ray.vy - (body.to.y - ray.y) * ray.vx;
      const isNear = abs(aside) <= (body.reach + body.touchMargin + radius) * length;
      const isSought = i32((body.layer & mask) !== 0) & (i32(!body.sensor) | seesSensors);
      inWay = strips.keep(inWay, body, i32(isNear) & isSought & i32(body.box.meets(PIECE)));
    }
    for (let index = 0; index < inWay; index++)
      castAtBody(world, strips.bodyAt(index), ray, options, found);
  }
}

function castAtBody(
  world: World,
  body: Body,
  ray: Path,
  options: Pointer<f64>,
  found: Impact,
): void {
  const pose = body.to;
  const x = pose.ownX(ray.x, ray.y);
  const y = pose.ownY(ray.x, ray.y);
  const dx = pose.ownX(ray.x + ray.vx, ray.y + ray.vy) - x;
  const dy = pose.ownY(ray.x + ray.vx, ray.y + ray.vy) - y;
  const radius = most(options[RayField.radius], least(world.grain * RAY_GRAINS, body.touchMargin));
  const give = giveOf(world, options[RayField.radius]) / pose.scale;
  const isWithin = options[RayField.solid] !== 0 && isInside(body, 1, ray.x, ray.y);
  const along = isWithin ? 0 : sweepShape(body.shape, x, y, dx, dy, radius / pose.scale, give);
  const winsTie = found.met === Met.body && body.id < found.body.id;
  if (along > found.time || (along === found.time && !winsTie)) return;
  found.body = body;
  if (isWithin) {
    found.set(Met.body, 0, backwardsX(ray), backwardsY(ray), 0);
    return;
  }
  const facing = CROSSING.normalX * dx + CROSSING.normalY * dy > 0 ? -1 : 1;
  const normalX = pose.turnedX(CROSSING.normalX, CROSSING.normalY) * facing;
  found.set(Met.body, along, normalX, pose.turnedY(CROSSING.normalX, CROSSING.normalY) * facing, 0);
}

function answer(world: World, found: Impact, record: Pointer<f32>): void {
  const missed = found.met === Met.nothing;
  record[CastField.body] = found.met === Met.body ? f32(found.body.id) : -1;
  record[CastField.cell] =
    found.met === Met.cell ? f32(found.row * world.cells.columns + found.column) : -1;
  record[CastField.along] = missed ? f32.POSITIVE_INFINITY : f32(found.time);
  record[CastField.normalX] = missed ? 0 : f32(found.normalX) + 0;
  record[CastField.normalY] = missed ? 0 : f32(found.normalY) + 0;
}
