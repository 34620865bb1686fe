// Bodies as the rough tests see them. Each is covered by pieces, and a piece is a capsule: all that
// lies within `thickness` of a segment. A ball that stays clear of a body's pieces cannot meet it.

import { Body } from "./body";
import { Override } from "./contract";
import { anyLaterEdition } from "./edition";
import { Cost, spend } from "./effort";
import { atMost, dot, gather, higher, lower, minus, plus, size, splat, times } from "./lanes";
import { List } from "./list";
import { cosine, least, lengthOf, most, sine, slowness } from "./maths";
import { World } from "./world";

@unmanaged
export class Piece {
  x: f32;
  y: f32;
  thickness: f32;
  /** One over the square of the segment's length, or 0. */
  inverse: f32;
  dx: f32;
  dy: f32;

  /** For `ricochet`: the id of the plain circle that it covers, or else `NOT_PLAIN`. */
  id: i32;
  centreX: f64;
  centreY: f64;
  radius: f64;
  vx: f64;
  vy: f64;
  /** Below 0 if the ball's own counts. */
  bounce: f64;

  set(x: f64, y: f64, dx: f64, dy: f64, thickness: f64): void {
    const square = dx * dx + dy * dy;
    this.x = f32(x);
    this.y = f32(y);
    this.dx = f32(dx);
    this.dy = f32(dy);
    this.inverse = square > SHORTEST * SHORTEST ? f32(1 / square) : 0;
    this.thickness = f32(thickness);
    this.id = NOT_PLAIN;
  }

  /** Moves it to where no ball can come. */
  banish(world: World): void {
    this.set(-4 * (world.width + world.height), 0, 0, 0, 0);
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
export const PIECE_BYTES = i32(offsetof<Piece>());
export const NOT_PLAIN = -1;

export const X = offsetof<Piece>("x");
export const Y = offsetof<Piece>("y");
export const THICKNESS = offsetof<Piece>("thickness");
export const INVERSE = offsetof<Piece>("inverse");
export const DX = offsetof<Piece>("dx");
export const DY = offsetof<Piece>("dy");

/** A list of pieces starts with these two: one that no ball is near, and one that all are in. */
export const NOTHING = 0;
export const ANYTHING = 1;
/** Maps name a piece in 16 bits. */
const MOST_PIECES = 0xffff;

const SHORTEST: f64 = 1e-15;

/** A circle that spans more tiles than this is covered as a ring, so that its inside is clear. */
const WIDEST_DISC_TILES = 12;
const RING_PIECES = 32;

export function pieceAt(pieces: List, index: i32): Piece {
  return changetype<Piece>(pieces.items + usize(index) * PIECE_BYTES);
}

/** Returns false if memory is full, here and below. */
export function beginPieces(world: World, pieces: List): bool {
  if (!pieces.reserve(2)) return false;
  pieces.count = 2;
  pieceAt(pieces, NOTHING).banish(world);
  pieceAt(pieces, ANYTHING).set(0, 0, 0, 0, 4 * (world.width + world.height));
  return true;
}

/** Covers all of a body's way. One that is smaller than `tile` gets a single piece. */
export function addPieces(world: World, pieces: List, body: Body, tile: f64): bool {
  const shape = body.shape;
  const to = body.to;
  const total = pieces.count + max(shape.count, RING_PIECES);
  if (total > MOST_PIECES || !pieces.reserve(total)) return false;
  const stride = body.stride;
  const isRound = shape.isCircle && (body.sensor || 2 * body.reach <= WIDEST_DISC_TILES * tile);
  if (isRound || body.reach <= tile) addDisc(world, pieces, body);
  else if (body.sensor && shape.closed) addWhole(world, pieces, body, stride);
  else if (shape.isCircle) addRing(world, pieces, body, stride);
  else {
    for (let index = 0; index < shape.count; index++) {
      const segment = shape.segment(index);
      const x = to.worldX(segment.x1, segment.y1);
      const y = to.worldY(segment.x1, segment.y1);
      const endX = to.worldX(segment.x2, segment.y2);
      add(world, pieces, x, y, endX - x, to.worldY(segment.x2, segment.y2) - y, stride);
    }
  }
  return true;
}

function addDisc(world: World, pieces: List, body: Body): void {
  const from = body.from;
  const vx = body.to.x - from.x;
  const vy = body.to.y - from.y;
  const count = pieces.count;
  const reach = body.shape.reach * most(from.scale, body.to.scale) + lengthOf(vx, vy) / 2;
  add(world, pieces, from.x + vx / 2, from.y + vy / 2, 0, 0, reach);
  if (!anyLaterEdition || !body.isPlainCircle || pieces.count === count) return;
  const piece = pieceAt(pieces, count);
  piece.id = body.id;
  piece.centreX = from.x;
  piece.centreY = from.y;
  piece.radius = body.reach;
  piece.vx = vx;
  piece.vy = vy;
  piece.bounce = body.overrides & Override.bounce ? body.bounce : -1;
}

/** A sensor feels the balls inside it too, so its piece lies along its box and holds all of that. */
function addWhole(world: World, pieces: List, body: Body, stride: f64): void {
  const to = body.to;
  const bounds = body.shape.bounds;
  const width = bounds.right - bounds.left;
  const height = bounds.bottom - bounds.top;
  const isWide = width > height;
  const startX = isWide ? bounds.left : bounds.left + width / 2;
  const startY = isWide ? bounds.top + height / 2 : bounds.top;
  const alongX = isWide ? width * to.scale : 0;
  const alongY = isWide ? 0 : height * to.scale;
  const x = to.worldX(startX, startY);
  const y = to.worldY(startX, startY);
  const thickness = (least(width, height) / 2) * to.scale + stride;
  add(world, pieces, x, y, to.turnedX(alongX, alongY), to.turnedY(alongX, alongY), thickness);
}

function addRing(world: World, pieces: List, body: Body, stride: f64): void {
  const radius = body.reach;
  const step = (2 * Math.PI) / RING_PIECES;
  const thickness = radius * (1 - cosine(step / 2)) + stride;
  for (let index = 0; index < RING_PIECES; index++) {
    const x = radius * cosine(step * index);
    const y = radius * sine(step * index);
    const dx = radius * cosine(step * (index + 1)) - x;
    const dy = radius * sine(step * (index + 1)) - y;
    add(world, pieces, body.to.x + x, body.to.y + y, dx, dy, thickness);
  }
}

/** Keeps only the part that a ball could come near, where f32s are fine enough for it. */
function add(world: World, pieces: List, x: f64, y: f64, dx: f64, dy: f64, thickness: f64): void {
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
  if (from > to) return;
  const piece = pieces.push<Piece>();
  if (thickness > world.width + world.height)
    piece.set(0, 0, 0, 0, 4 * (world.width + world.height));
  else piece.set(x + dx * from, y + dy * from, dx * (to - from), dy * (to - from), thickness);
}

/** How far along a segment, from 0 to 1, its nearest point to (x, y) is. They start from its start. */
export function shareAlong<Lanes>(x: Lanes, y: Lanes, dx: Lanes, dy: Lanes, inverse: Lanes): Lanes {
  return lower(higher(times(dot(x, y, dx, dy), inverse), splat<Lanes>(0)), splat<Lanes>(1));
}

/**
 * A bit for each leg that may come within `margin` of its piece. A leg is given by its middle and
 * its half h. With n from the piece's nearest point to that middle, the whole piece lies behind the
 * line through that point at right angles to n. So the leg is clear if |n|² - |h·n| > reach · |n|.
 * `error` is what rounding can take from the left side.
 */
export function nearPieces<Lanes>(
  addresses: usize,
  hasSegments: bool,
  x: Lanes,
  y: Lanes,
  halfX: Lanes,
  halfY: Lanes,
  margin: Lanes,
  error: Lanes,
): i32 {
  const a = load<usize>(addresses);
  const b = load<usize>(addresses, 4);
  const c = load<usize>(addresses, 8);
  const d = load<usize>(addresses, 12);
  let outX = minus(x, gather<Lanes>(a, b, c, d, X));
  let outY = minus(y, gather<Lanes>(a, b, c, d, Y));
  if (hasSegments) {
    const dx = gather<Lanes>(a, b, c, d, DX);
    const dy = gather<Lanes>(a, b, c, d, DY);
    const share = shareAlong(outX, outY, dx, dy, gather<Lanes>(a, b, c, d, INVERSE));
    outX = minus(outX, times(dx, share));
    outY = minus(outY, times(dy, share));
  }
  const reach = plus(gather<Lanes>(a, b, c, d, THICKNESS), margin);
  const square = dot(outX, outY, outX, outY);
  const room = minus(minus(square, size(dot(halfX, halfY, outX, outY))), error);
  // A room so large that its square overflows counts as near, which is safe.
  return atMost(times(room, size(room)), times(times(reach, reach), square));
}
