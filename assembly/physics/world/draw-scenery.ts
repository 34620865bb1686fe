// Draws the scenery's map. The field is cut in quarters again and again, and each keeps only the
// pieces that could be among the nearest to some place in it.

import { lengthOf } from "./maths";
import { ANYTHING, addPieces, detailAt, keepPieces, NOTHING, pieceAt } from "./pieces";
import { NAMED, NAMED_SHIFT, NEAREST_SHIFT } from "./scenery";
import { World } from "./world";

/**
 * The bottom half adds up to this share. And a number that is not tiny is never slow to work with.
 */
const HALF_FLOAT_SHARE: f32 = 1.0 / 128;
const LEAST_ROOM: f32 = 1e-20;

const TILES_A_PIECE = 16;
const FEWEST_TILES = 8192;

/**
 * A square of tiles that is this many of its half diagonals from any piece is not cut any finer.
 */
const FAR_APART: f32 = 8;
/** Nor is one with more pieces to choose from than this for each of its tiles. */
const CROWD = 16;

const FAR: f32 = 1e15;
/** More room than this many tiles counts as no more, in the mean. */
const ROOMY_TILES = 16;

/** A piece, while the map is being drawn, and its distance from the square in hand. */
@unmanaged
class Candidate {
  piece: i32;
  distance: f32;
}

export function drawScenery(world: World): void {
  const scenery = world.scenery;
  scenery.isStale = false;
  scenery.isDrawn = scenery.hasPieces && cover(world);
  if (!scenery.isDrawn) return;
  const tiling = scenery.tiling;
  scenery.pieceCount = world.pieces.count;
  scenery.meanRoom = 0;
  const count = scenery.pieceCount - (ANYTHING + 1);
  for (let index = 0; index < count; index++)
    candidateAt(world, index).piece = ANYTHING + 1 + index;
  drawSquare(world, 0, 0, 1 << (32 - clz(max(tiling.across, tiling.down) - 1)), count);
}

/** Lists the pieces, and makes room for the tiles. */
function cover(world: World): bool {
  const scenery = world.scenery;
  const filed = world.finder.filed;
  const bodies = filed.bodies;
  const pieces = world.pieces;
  let guess = 0;
  for (let place = 0; place < bodies.count; place++) guess += 1 + bodies.at(place).shape.count;
  scenery.tiling.fit(world.width, world.height, max(guess * TILES_A_PIECE, FEWEST_TILES));
  if (!keepPieces(world, 0)) return false;
  for (let place = 0; place < bodies.count; place++) {
    const body = bodies.at(place);
    if (!filed.holds(body)) continue;
    body.firstPiece = pieces.count;
    if (body.meetsBalls && !addPieces(world, body, 1.5 * scenery.tiling.size)) return false;
    body.endPiece = pieces.count;
  }
  scenery.hasSegments = scenery.hasCircles = false;
  for (let index = 0; index < pieces.count; index++) {
    if (pieceAt(world, index).inverse !== 0) scenery.hasSegments = true;
    if (detailAt(world, index).plainRadius > 0) scenery.hasCircles = true;
  }
  const tiles = scenery.tiling.count;
  return (
    scenery.nearest.reserve(tiles) &&
    scenery.named.reserve(tiles) &&
    scenery.candidates.reserve(pieces.count)
  );
}

/**
 * Fills a square of tiles, given that the first `count` candidates include the four nearest pieces
 * to every place in it. A place is within `slack` of the middle, so a piece that is more than
 * twice that further from the middle than the fourth nearest can be dropped for its quarters.
 */
function drawSquare(world: World, column: i32, row: i32, side: i32, count: i32): void {
  const tiling = world.scenery.tiling;
  if (column >= tiling.across || row >= tiling.down) return;
  const half = (side * tiling.size) / 2;
  const slack = f32(lengthOf(half, half));
  const x = f32(column * tiling.size + half);
  const y = f32(row * tiling.size + half);
  for (let index = 0; index < count; index++) {
    const candidate = candidateAt(world, index);
    candidate.distance = pieceAt(world, candidate.piece).distanceTo(x, y);
  }
  for (let rank = 0; rank <= NAMED && rank < count; rank++) bringNearest(world, rank, count);

  const limit = distanceOf(world, NAMED, count) + 2 * slack;
  let kept = 0;
  if (side > 1 && distanceOf(world, 0, count) < FAR_APART * slack) {
    for (let index = 0; index < count; index++) {
      const isKept = candidateAt(world, index).distance <= limit;
      swap(world, index, kept);
      kept += i32(isKept);
    }
  }
  if (kept === 0 || kept / (side * side) > CROWD) {
    fillSquare(world, column, row, side, count, slack);
    return;
  }
  const quarter = side >> 1;
  for (let corner = 0; corner < 4; corner++)
    drawSquare(
      world,
      column + (corner & 1) * quarter,
      row + (corner >> 1) * quarter,
      quarter,
      kept,
    );
}

function fillSquare(world: World, column: i32, row: i32, side: i32, count: i32, slack: f32): void {
  const scenery = world.scenery;
  const tiling = scenery.tiling;
  const first = nameOf(world, 0, count);
  const nearest = first | (roomPast(world, 1, count, slack) << 16);
  const others = nameOf(world, 1, count) | (nameOf(world, 2, count) << 16);
  const named = first | (others << 16) | (roomPast(world, NAMED, count, slack) << 48);
  const right = min(column + side, tiling.across);
  const bottom = min(row + side, tiling.down);
  const room = min(distanceOf(world, 1, count) - slack, f32(ROOMY_TILES * tiling.size));
  scenery.meanRoom += (room * f32((right - column) * (bottom - row))) / f32(tiling.count);
  for (let start = row * tiling.across; start < bottom * tiling.across; start += tiling.across) {
    for (let tile = start + column; tile < start + right; tile++) {
      store<u32>(scenery.nearest.items + (tile << NEAREST_SHIFT), u32(nearest));
      store<u64>(scenery.named.items + (tile << NAMED_SHIFT), named);
    }
  }
}

/** How far the candidate of this rank is from any part of a square, as a tile holds it. */
function roomPast(world: World, rank: i32, count: i32, slack: f32): u64 {
  const room = distanceOf(world, rank, count) - slack;
  return u64(reinterpret<u32>(max(room * (1 - HALF_FLOAT_SHARE), LEAST_ROOM)) >> 16);
}

function nameOf(world: World, rank: i32, count: i32): u64 {
  return u64(rank < count ? candidateAt(world, rank).piece : NOTHING);
}

/** Swaps the nearest of the candidates from `rank` on to that place. */
function bringNearest(world: World, rank: i32, count: i32): void {
  let nearest = rank;
  for (let index = rank + 1; index < count; index++) {
    const isNearer = candidateAt(world, index).distance < candidateAt(world, nearest).distance;
    nearest = select(index, nearest, isNearer);
  }
  swap(world, rank, nearest);
}

function distanceOf(world: World, rank: i32, count: i32): f32 {
  return rank < count ? candidateAt(world, rank).distance : FAR;
}

function candidateAt(world: World, index: i32): Candidate {
  return changetype<Candidate>(
    world.scenery.candidates.items + usize(index) * offsetof<Candidate>(),
  );
}

function swap(world: World, index: i32, other: i32): void {
  const one = changetype<usize>(candidateAt(world, index));
  const two = changetype<usize>(candidateAt(world, other));
  const kept = load<u64>(one);
  store<u64>(one, load<u64>(two));
  store<u64>(two, kept);
}
