// Draws the movers' map for a tick. Each piece is stamped on the tiles around it, and every other
// tile says only that nothing is within the reach of a stamp.

import { anyLaterEdition } from "./edition";
import { Cost, spend } from "./effort";
import { dot, higher, LANES, laneNumbers, lower, minus, plus, root, splat, times } from "./lanes";
import { STRIDE } from "./legs";
import { clamp, least, most, slowness } from "./maths";
import { MOVER_SHEETS } from "./movers";
import { addPieces, detailAt, keepPieces, NOTHING, pieceAt, shareAlong } from "./pieces";
import { TILE_BYTES, tileOf } from "./tiling";
import { ROUGH_GRAINS } from "./tolerances";
import { World } from "./world";

const TILES = 4096;

/** Bodies are stamped wider for faster balls, but by no more than this. */
const WIDEST_TILES = 3;
/** Allows for balls that are faster than those in the sample. */
const HEADROOM = 1.125;

/** Returns false if there is no room for it, or no effort left. */
export function drawMovers(world: World): bool {
  const movers = world.movers;
  const loose = world.bodies.loose;
  const tiling = movers.tiling;
  if (tiling.across === 0) tiling.fit(world.width, world.height, TILES);
  if (!movers.sheets.reserve((MOVER_SHEETS * tiling.sheetBytes) / TILE_BYTES)) return false;
  if (!keepPieces(world, world.scenery.pieceCount)) return false;
  const first = world.pieces.count;
  for (let place = 0; place < loose.count; place++) {
    const body = loose.at(place);
    if (body.concernsBalls(false) && !addPieces(world, body, 2 * tiling.size)) return false;
  }
  const half = least(world.balls.usualSpeed() / 2, WIDEST_TILES * tiling.size);
  const reach = (half + tiling.slack + world.standoff + 2 * ROUGH_GRAINS * world.grain) * HEADROOM;
  if (ASC_FEATURE_SIMD) clear<v128>(world, reach);
  else clear<f32>(world, reach);
  movers.hasSegments = false;
  for (let index = first; index < world.pieces.count && !world.isSpent; index++) {
    if (pieceAt(world, index).inverse !== 0) movers.hasSegments = true;
    if (anyLaterEdition && detailAt(world, index).plainRadius > 0) movers.hasCircles = true;
    if (ASC_FEATURE_SIMD) stamp<v128>(world, index, reach);
    else stamp<f32>(world, index, reach);
  }
  return !world.isSpent;
}

function clear<Lanes>(world: World, reach: f64): void {
  const bare = tileOf(NOTHING, splat<Lanes>(f32(reach)));
  const end = world.movers.sheet(MOVER_SHEETS);
  let at = world.movers.sheet(0);
  do {
    store<Lanes>(at, bare);
    store<Lanes>(at, bare, STRIDE);
    store<Lanes>(at, bare, 2 * STRIDE);
    store<Lanes>(at, bare, 3 * STRIDE);
    at += 4 * STRIDE;
  } while (at < end);
}

/**
 * Sorts a piece in among those of each tile whose middle is within `gap` of it. A run of tiles may
 * spill into the next row, where a false distance only makes a ball look twice.
 */
function stamp<Lanes>(world: World, index: i32, gap: f64): void {
  const movers = world.movers;
  const tiling = movers.tiling;
  const piece = pieceAt(world, index);
  const reach = piece.thickness + gap;
  const x: f64 = piece.x;
  const y: f64 = piece.y;
  const dx: f64 = piece.dx;
  const dy: f64 = piece.dy;
  const isSegment = piece.inverse !== 0;
  const pace = copysign(slowness(dy), dy);
  const stay = reach * abs(pace);
  // These round inwards, to the tiles whose middles are in reach.
  const inner = reach - tiling.size / 2;
  const top = tiling.rowAt(least(y, y + dy) - inner);
  const bottom = tiling.rowAt(most(y, y + dy) + inner);
  let first = tiling.columnAt(least(x, x + dx) - inner);
  let last = tiling.columnAt(most(x, x + dx) + inner);
  const tileSize = splat<Lanes>(f32(tiling.size));
  const thickness = splat<Lanes>(piece.thickness);
  const nearests = movers.sheet(0);
  const sheetBytes = tiling.sheetBytes;
  for (let row = top; row <= bottom; row++) {
    const below = (row + 0.5) * tiling.size - y;
    if (dx !== 0 && dy !== 0) {
      const fromX = x + dx * clamp(below * pace - stay, 0, 1);
      const toX = x + dx * clamp(below * pace + stay, 0, 1);
      first = tiling.columnAt(least(fromX, toX) - inner);
      last = tiling.columnAt(most(fromX, toX) + inner);
    }
    spend(Cost.test + last - first);
    const start = splat<Lanes>(f32((first + 0.5) * tiling.size - x));
    const end = nearests + (row * tiling.across + last) * TILE_BYTES;
    let at = end - (last - first) * TILE_BYTES;
    let steps = laneNumbers<Lanes>();
    do {
      let outX = plus(start, times(steps, tileSize));
      let outY = splat<Lanes>(f32(below));
      if (isSegment) {
        const alongX = splat<Lanes>(piece.dx);
        const alongY = splat<Lanes>(piece.dy);
        const share = shareAlong(outX, outY, alongX, alongY, splat<Lanes>(piece.inverse));
        outX = minus(outX, times(alongX, share));
        outY = minus(outY, times(alongY, share));
      }
      const tile = inline.always(
        tileOf(index, minus(root(dot(outX, outY, outX, outY)), thickness)),
      );
      const nearest = load<Lanes>(at);
      const second = load<Lanes>(at + sheetBytes);
      const third = load<Lanes>(at + 2 * sheetBytes);
      const displaced = higher(nearest, tile);
      store<Lanes>(at, lower(nearest, tile));
      store<Lanes>(at + sheetBytes, lower(second, displaced));
      store<Lanes>(at + 2 * sheetBytes, lower(third, higher(second, displaced)));
      steps = plus(steps, splat<Lanes>(f32(LANES)));
      at += STRIDE;
    } while (at <= end);
  }
}
