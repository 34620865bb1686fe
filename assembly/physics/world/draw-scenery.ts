// Draws the scenery's map. The field is cut in quarters again and again, and each keeps only the
// pieces that could be among the nearest to some place in it.

import { lengthOf } from "./maths";
import { ANYTHING, addPieces, detailAt, keepPieces, NOTHING, pieceAt } from "./pieces";
import { RANKS } from "./scenery";
import { TILE_BYTES, tileOf } from "./tiling";
import { World } from "./world";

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
  const tiles = (RANKS * scenery.tiling.sheetBytes) / TILE_BYTES;
  return scenery.sheets.reserve(tiles) && scenery.candidates.reserve(pieces.count);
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
  for (let rank = 0; rank <= RANKS && rank < count; rank++) bringNearest(world, rank, count);

  const limit = distanceOf(world, RANKS, count) + 2 * slack;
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
  const right = min(column + side, tiling.across);
  const bottom = min(row + side, tiling.down);
  const room = min(distanceOf(world, 1, count) - slack, f32(ROOMY_TILES * tiling.size));
  scenery.meanRoom += (room * f32((right - column) * (bottom - row))) / f32(tiling.count);
  // The middles of its tiles are a little nearer to its own than its corners are.
  const spread = slack - slack / f32(side);
  for (let rank = 0; rank < RANKS; rank++) {
    const name = rank < count ? candidateAt(world, rank).piece : NOTHING;
    const tile = tileOf<f32>(name, distanceOf(world, rank + 1, count) - spread);
    for (let down = row; down < bottom; down++) {
      const start = scenery.sheet(rank) + down * tiling.across * TILE_BYTES;
      for (let across = column; across < right; across++)
        store<f32>(start + across * TILE_BYTES, tile);
    }
  }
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
