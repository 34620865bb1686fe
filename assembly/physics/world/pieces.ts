// Bodies as the rough tests see them. Each is covered by pieces, and a piece is a capsule: all that
// lies within `thickness` of a segment. A ball that stays clear of a body's pieces cannot meet it.

import { Body } from "./body";
import { Override } from "./contract";
import { anyLaterEdition } from "./edition";
import { Cost, spend } from "./effort";
import { dot, higher, lower, splat, times } from "./lanes";
import { cosine, least, lengthOf, most, sine, slowness } from "./maths";
import { Segment } from "./shape";
import { World } from "./world";

@unmanaged
export class Piece {
  x: f32;
  y: f32;
  thickness: f32;
  /** Its index, plus `TAG_BASE`. */
  tag: f32;
  dx: f32;
  dy: f32;
  /** One over the square of the segment's length, or 0. */
  inverse: f32;

  set(x: f64, y: f64, dx: f64, dy: f64, thickness: f64): void {
    const square = dx * dx + dy * dy;
    this.x = f32(x);
    this.y = f32(y);
    this.dx = f32(dx);
    this.dy = f32(dy);
    this.inverse = square > SHORTEST * SHORTEST ? f32(1 / square) : 0;
    this.thickness = f32(thickness);
  }

  /** Moves it to where no ball can come. */
  banish(world: World): void {
    this.set(-4 * (world.width + world.height), 0, 0, 0, 0);
  }

  /** Makes it hold every ball. */
  engulf(world: World): void {
    this.set(0, 0, 0, 0, 4 * (world.width + world.height));
  }

  /** From its surface, and so negative inside. */
  @inline
  distanceTo(x: f32, y: f32): f32 {
    const fromX = x - this.x;
    const fromY = y - this.y;
    const share = shareAlong<f32>(fromX, fromY, this.dx, this.dy, this.inverse);
    const outX = fromX - this.dx * share;
    const outY = fromY - this.dy * share;
    return sqrt<f32>(outX * outX + outY * outY) - this.thickness;
  }
}
export const PIECE_SHIFT = 5;
export const TAG_BASE = 0x10000;

/** What a piece stands for, which only `ricochet.ts` needs to know. */
@unmanaged
export class Detail {
  /** Where the circle starts, how it moves, and its size. That is below 0 unless it is plain. */
  x: f64;
  y: f64;
  vx: f64;
  vy: f64;
  plainRadius: f64;
  /** Below 0 if the ball's own counts. */
  bounce: f64;
  id: f32;
  /** The body's place among the slots, in bytes. */
  offset: usize;
  segment: Segment | null;
  /** Whether it is a whole circle or a still segment. A ball meets such a piece once. */
  isConvex: bool;
  isPlainSegment: bool;
  canBreak: bool;

  bodyIn(world: World): Body {
    return changetype<Body>(world.bodies.slots.items + this.offset);
  }
}
export const DETAIL_SHIFT = 6;

export const X = offsetof<Piece>("x");
export const Y = offsetof<Piece>("y");
export const THICKNESS = offsetof<Piece>("thickness");
export const TAG = offsetof<Piece>("tag");
export const INVERSE = offsetof<Piece>("inverse");
export const DX = offsetof<Piece>("dx");
export const DY = offsetof<Piece>("dy");

/**
 * A world's pieces start with these two: one that no ball is near, and one that all are in. Those
 * of the scenery come next, and then the movers'.
 */
export const NOTHING = 0;
export const ANYTHING = 1;
/** Maps name a piece in 16 bits. */
const MOST_PIECES = 0xffff;

const SHORTEST: f64 = 1e-15;

/** A circle that spans more tiles than this is covered as a ring, so that its inside is clear. */
const WIDEST_DISC_TILES = 12;
const RING_PIECES = 32;

export function pieceAt(world: World, index: i32): Piece {
  return changetype<Piece>(world.pieces.items + (usize(index) << PIECE_SHIFT));
}

export function detailAt(world: World, index: i32): Detail {
  return changetype<Detail>(world.details.items + (usize(index) << DETAIL_SHIFT));
}

/** Drops all but the first `count` pieces. Returns false if memory is full, here and below. */
export function keepPieces(world: World, count: i32): bool {
  world.pieces.count = world.details.count = count;
  if (count > 0) return true;
  if (!reserve(world, 2)) return false;
  push(world).banish(world);
  push(world).engulf(world);
  return true;
}

function reserve(world: World, more: i32): bool {
  const total = world.pieces.count + more;
  return total <= MOST_PIECES && world.pieces.reserve(total) && world.details.reserve(total);
}

function push(world: World): Piece {
  const detail = world.details.push<Detail>();
  const tag = f32(TAG_BASE + world.pieces.count);
  const piece = world.pieces.push<Piece>();
  detail.isConvex = detail.isPlainSegment = false;
  detail.plainRadius = -1;
  piece.tag = tag;
  return piece;
}

/** Covers all of a body's way. One that is smaller than `tile` gets a single piece. */
export function addPieces(world: World, body: Body, tile: f64): bool {
  const first = world.pieces.count;
  if (!reserve(world, max(body.shape.count, RING_PIECES))) return false;
  cover(world, body, tile);
  for (let index = first; anyLaterEdition && index < world.pieces.count; index++) {
    const detail = detailAt(world, index);
    detail.id = f32(body.id);
    detail.offset = changetype<usize>(body) - world.bodies.slots.items;
    detail.canBreak = body.strength > 0;
  }
  return true;
}

function cover(world: World, body: Body, tile: f64): void {
  const shape = body.shape;
  const to = body.to;
  const stride = body.stride;
  const isRound = shape.isCircle && (body.sensor || 2 * body.reach <= WIDEST_DISC_TILES * tile);
  if (isRound || (body.reach <= tile && shape.count > 1)) addDisc(world, body);
  else if (body.sensor && shape.closed) addWhole(world, body, stride);
  else if (shape.isCircle) addRing(world, body, stride);
  else {
    for (let index = 0; index < shape.count; index++) {
      const segment = shape.segment(index);
      const x = to.worldX(segment.x1, segment.y1);
      const y = to.worldY(segment.x1, segment.y1);
      const dx = to.worldX(segment.x2, segment.y2) - x;
      const dy = to.worldY(segment.x2, segment.y2) - y;
      if (add(world, x, y, dx, dy, stride) && !body.hasMoved) describe(world, body, segment);
    }
  }
}

function addDisc(world: World, body: Body): void {
  const from = body.from;
  const vx = body.to.x - from.x;
  const vy = body.to.y - from.y;
  const reach = body.shape.reach * most(from.scale, body.to.scale) + lengthOf(vx, vy) / 2;
  if (add(world, from.x + vx / 2, from.y + vy / 2, 0, 0, reach) && body.shape.isCircle)
    describe(world, body, null);
}

/** Fills in the `Detail` of the last piece, which is this segment of a body or else its circle. */
function describe(world: World, body: Body, segment: Segment | null): void {
  if (!anyLaterEdition) return;
  const detail = detailAt(world, world.details.count - 1);
  const isSmooth = !(body.overrides & Override.friction) || body.friction === 0;
  detail.x = body.from.x;
  detail.y = body.from.y;
  detail.vx = body.to.x - body.from.x;
  detail.vy = body.to.y - body.from.y;
  if (body.stopsAll && isSmooth && body.steer === 0 && body.kick === 0) {
    if (segment) detail.isPlainSegment = true;
    else detail.plainRadius = body.reach;
  }
  detail.bounce = body.overrides & Override.bounce ? body.bounce : -1;
  detail.segment = segment;
  detail.isConvex = true;
}

/** A sensor feels the balls inside it too. Its piece is a disc, or else lies along its box. */
function addWhole(world: World, body: Body, stride: f64): void {
  const to = body.to;
  const bounds = body.shape.bounds;
  const width = bounds.right - bounds.left;
  const height = bounds.bottom - bounds.top;
  const reach = body.shape.reach;
  const half = least(width, height) / 2;
  if (Math.PI * (reach * reach - half * half) < width * height) {
    addDisc(world, body);
    return;
  }
  const isWide = width > height;
  const startX = isWide ? bounds.left : bounds.left + width / 2;
  const startY = isWide ? bounds.top + height / 2 : bounds.top;
  const alongX = isWide ? width * to.scale : 0;
  const alongY = isWide ? 0 : height * to.scale;
  const x = to.worldX(startX, startY);
  const y = to.worldY(startX, startY);
  const thickness = half * to.scale + stride;
  add(world, x, y, to.turnedX(alongX, alongY), to.turnedY(alongX, alongY), thickness);
}

function addRing(world: World, body: Body, stride: f64): void {
  const radius = body.reach;
  const step = (2 * Math.PI) / RING_PIECES;
  const thickness = radius * (1 - cosine(step / 2)) + stride;
  for (let index = 0; index < RING_PIECES; index++) {
    const x = radius * cosine(step * index);
    const y = radius * sine(step * index);
    const dx = radius * cosine(step * (index + 1)) - x;
    const dy = radius * sine(step * (index + 1)) - y;
    add(world, body.to.x + x, body.to.y + y, dx, dy, thickness);
  }
}

/** Keeps only the part that a ball could come near, where f32s are fine enough. False if none. */
function add(world: World, x: f64, y: f64, dx: f64, dy: f64, thickness: f64): bool {
  const reach = thickness + world.standoff + (world.width + world.height) / 64;
  const slownessX = slowness(dx);
  const slownessY = slowness(dy);
  const middleX = (world.width / 2 - x) * copysign(slownessX, dx);
  const middleY = (world.height / 2 - y) * copysign(slownessY, dy);
  const halfX = (world.width / 2 + reach) * slownessX;
  const halfY = (world.height / 2 + reach) * slownessY;
  const from = most(most(middleX - halfX, middleY - halfY), 0);
  const to = least(least(middleX + halfX, middleY + halfY), 1);
  spend(2 * Cost.test);
  if (from > to) return false;
  if (thickness > world.width + world.height) push(world).engulf(world);
  else push(world).set(x + dx * from, y + dy * from, dx * (to - from), dy * (to - from), thickness);
  return true;
}

/**
 * How far along a segment, from 0 to 1, its nearest point to (x, y) is. They start from its start.
 */
export function shareAlong<Lanes>(x: Lanes, y: Lanes, dx: Lanes, dy: Lanes, inverse: Lanes): Lanes {
  return lower(higher(times(dot(x, y, dx, dy), inverse), splat<Lanes>(0)), splat<Lanes>(1));
}
