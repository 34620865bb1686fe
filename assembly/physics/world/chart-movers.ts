// Marks where the loose bodies go in a tick.

import { anyLaterEdition } from "./edition";
import { Cost, spend } from "./effort";
import { clamp, least, most, slowness } from "./maths";
import { MOST_BOXES, MOVER_TILE_SHIFT } from "./movers";
import { ANYTHING, addPieces, detailAt, keepPieces, NOTHING, Piece, pieceAt } from "./pieces";
import { ROUGH_GRAINS } from "./tolerances";
import { World } from "./world";

const TILES = 8192;

const FULL = ANYTHING << 16;

/**
 * The map is worth drawing if the box covers this share of the field, and there are enough balls.
 */
const LEAST_SHARE: f64 = 1.0 / 64;
const FEWEST_BALLS = 64;
const BALLS_A_BODY = 2;

/** Bodies are stamped wider for faster balls, but by no more than this. */
const WIDEST_TILES = 3;

/** Takes in the loose bodies, or only those that an edit has moved. Their boxes must be fitted. */
export function chartMovers(world: World, movedOnly: bool): void {
  const movers = world.movers;
  const loose = world.bodies.loose;
  const area = movers.area;
  let count = 0;
  let covered: f64 = 0;
  area.clear();
  for (let place = 0; place < loose.count; place++) {
    if (!loose.at(place).concernsBalls(movedOnly)) continue;
    const box = movers.box(min(count++, MOST_BOXES - 1));
    box.copy(loose.at(place).box);
    box.widen(world.standoff + ROUGH_GRAINS * world.grain);
    // Near the field, f32s are fine enough for it.
    box.left = clamp(box.left, -world.width, world.width);
    box.top = clamp(box.top, -world.height, world.height);
    box.right = clamp(box.right, 0, 2 * world.width);
    box.bottom = clamp(box.bottom, 0, 2 * world.height);
    covered += box.areaWith(box);
    area.includeBox(box);
  }
  const small = LEAST_SHARE * world.width * world.height;
  movers.isMapped = movers.hasCircles = false;
  movers.boxCount = count;
  if (count === 0) return;
  const helpsSurvey = !movedOnly && world.scenery.isDrawn;
  const isCompact = area.areaWith(area) <= small;
  if (!isCompact && count <= MOST_BOXES && covered <= small && !helpsSurvey) return;
  movers.box(0).copy(area);
  movers.boxCount = 1;
  // An edit looks at every ball in a body's box, so a finer map could change results.
  if (!movedOnly && !isCompact && world.balls.count >= FEWEST_BALLS + BALLS_A_BODY * count)
    movers.isMapped = drawMap(world);
}

function drawMap(world: World): bool {
  const movers = world.movers;
  const loose = world.bodies.loose;
  const tiling = movers.tiling;
  if (tiling.across === 0) tiling.fit(world.width, world.height, TILES);
  if (!movers.tiles.reserve(tiling.count + 1) || !keepPieces(world, world.scenery.pieceCount))
    return false;
  const first = world.pieces.count;
  for (let place = 0; place < loose.count; place++) {
    const body = loose.at(place);
    if (body.concernsBalls(false) && !addPieces(world, body, 2 * tiling.size)) return false;
  }
  movers.half = f32(least(world.balls.usualSpeed() / 2, WIDEST_TILES * tiling.size));
  memory.fill(movers.tiles.items, u8(NOTHING), tiling.count << MOVER_TILE_SHIFT);
  // A ball that is too fast for the map is sent to this extra tile.
  movers.tiles.setInt(tiling.count, ANYTHING);
  movers.hasSegments = false;
  const margin = movers.half + world.standoff + ROUGH_GRAINS * world.grain;
  for (let index = first; index < world.pieces.count && !world.isSpent; index++) {
    const piece = pieceAt(world, index);
    if (piece.inverse !== 0) movers.hasSegments = true;
    if (anyLaterEdition && detailAt(world, index).plainRadius > 0) movers.hasCircles = true;
    stamp(world, piece, index, piece.thickness + margin);
  }
  return !world.isSpent;
}

function stamp(world: World, piece: Piece, index: i32, reach: f64): void {
  const movers = world.movers;
  const tiling = movers.tiling;
  const x: f64 = piece.x;
  const y: f64 = piece.y;
  const dx: f64 = piece.dx;
  const dy: f64 = piece.dy;
  const top = tiling.rowAt(least(y, y + dy) - reach);
  const bottom = tiling.rowAt(most(y, y + dy) + reach);
  const pace = copysign(slowness(dy), dy);
  const stay = (tiling.size / 2 + reach) * abs(pace);
  let first = tiling.columnAt(least(x, x + dx) - reach);
  let last = tiling.columnAt(most(x, x + dx) + reach);
  spend((bottom - top + 1) * (Cost.test + ((last - first) >> 1)));
  for (let row = top; row <= bottom; row++) {
    // The first and last rows of the map stand for all that is beyond them.
    const isRim = row === 0 || row === tiling.down - 1;
    if (dx === 0 && dy === 0) {
      const below = isRim ? 0 : most(abs((row + 0.5) * tiling.size - y) - tiling.size / 2, 0);
      const half = sqrt(abs(reach * reach - below * below));
      first = tiling.columnAt(x - half);
      last = tiling.columnAt(x + half);
    } else if (dx !== 0 && dy !== 0) {
      const midway = ((row + 0.5) * tiling.size - y) * pace;
      const fromX = x + dx * (isRim ? 0 : clamp(midway - stay, 0, 1));
      const toX = x + dx * (isRim ? 1 : clamp(midway + stay, 0, 1));
      first = tiling.columnAt(least(fromX, toX) - reach);
      last = tiling.columnAt(most(fromX, toX) + reach);
    }
    stampRun(movers.tiles.at(row * tiling.across + first), last - first + 1, index);
  }
}

/** Adds a piece to a run of tiles. */
function stampRun(at: usize, count: i32, piece: i32): void {
  if (!ASC_FEATURE_SIMD) {
    for (let tile = at; tile < at + 4 * count; tile += 4) {
      const old = load<u32>(tile);
      store<u32>(tile, select<u32>((old << 16) | piece, FULL, old < 0x10000));
    }
    return;
  }
  let left = count;
  let run = at;
  do {
    const old = v128.load(run);
    const added = v128.or(i32x4.shl(old, 16), i32x4.splat(piece));
    const hasRoom = i32x4.eq(i32x4.shr_u(old, 16), i32x4.splat(0));
    const stamped = v128.bitselect(added, i32x4.splat(FULL), hasRoom);
    v128.store(run, v128.bitselect(stamped, old, i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(left))));
    left -= 4;
    run += 16;
  } while (left > 0);
}
