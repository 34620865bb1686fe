// A map of the filed bodies. Each tile names the three pieces nearest to it, and says how far away
// all the others are, so a ball learns from one load all that it could meet. Like a countdown, the
// map only saves work.

import { List } from "./list";
import { least, lengthOf } from "./maths";
import { Parts, partBytes } from "./parts";
import { ANYTHING, addPieces, beginPieces, NOTHING, PIECE_BYTES, pieceAt } from "./pieces";
import { Tiling } from "./tiling";
import { World } from "./world";

export const NAMED = 3;

@unmanaged
export class Tile {
  nearest: u16;
  second: u16;
  third: u16;
  /** No piece is nearer to any part of the tile than this, but for the nearest, or but for all three. */
  pastNearest: u8;
  pastNamed: u8;
}
export const TILE_BYTES = i32(offsetof<Tile>());

/** Those distances are in steps, of which a tile has this many. */
export const STEPS_A_TILE = 4;

const TILES_A_PIECE = 16;
const FEWEST_TILES = 8192;

/** A square of tiles that is this many of its half diagonals from any piece is not cut any finer. */
const FAR_APART: f32 = 8;
/** Nor is one with more pieces to choose from than this for each of its tiles. */
const CROWD = 16;

const FAR: f32 = 1e30;

/** A piece, while the map is being drawn, and its distance from the square in hand. */
@unmanaged
class Candidate {
  piece: i32;
  distance: f32;
}

@unmanaged
export class Scenery {
  pieces: List;
  tiles: List;
  tiling: Tiling;
  candidates: List;
  /** Whether any filed body meets balls. */
  hasPieces: bool;
  /** Whether bodies have been filed since it was drawn. */
  isStale: bool;
  /** Whether there was room to draw it. If not, every ball is taken to be near something. */
  isDrawn: bool;
  hasSegments: bool;
  hasPlainCircles: bool;
  /** What leaving bodies unfiled has cost, as `filing.ts` reckons it. */
  debt: i32;
  /** How many filed bodies have since gone or come loose. */
  gaps: i32;

  static bytes(): usize {
    return partBytes<Scenery>() + 3 * partBytes<List>() + partBytes<Tiling>();
  }

  static create(parts: Parts): Scenery {
    const scenery = parts.take<Scenery>();
    scenery.pieces = parts.list(PIECE_BYTES);
    scenery.tiles = parts.list(TILE_BYTES);
    scenery.candidates = parts.list(offsetof<Candidate>());
    scenery.tiling = parts.take<Tiling>();
    return scenery;
  }

  draw(world: World): void {
    this.isStale = false;
    this.isDrawn = this.hasPieces && this.cover(world);
    if (!this.isDrawn) return;
    const tiling = this.tiling;
    const count = this.pieces.count - (ANYTHING + 1);
    for (let index = 0; index < count; index++) this.candidate(index).piece = ANYTHING + 1 + index;
    this.drawSquare(0, 0, 1 << (32 - clz(max(tiling.across, tiling.down) - 1)), count);
  }

  /** Lists the pieces, and makes room for the tiles. */
  private cover(world: World): bool {
    const filed = world.finder.filed;
    const bodies = filed.bodies;
    const pieces = this.pieces;
    let guess = 0;
    for (let place = 0; place < bodies.count; place++) guess += 1 + bodies.at(place).shape.count;
    this.tiling.fit(world.width, world.height, max(guess * TILES_A_PIECE, FEWEST_TILES));
    if (!beginPieces(world, pieces)) return false;
    for (let place = 0; place < bodies.count; place++) {
      const body = bodies.at(place);
      if (!filed.holds(body)) continue;
      body.firstPiece = pieces.count;
      if (body.meetsBalls && !addPieces(world, pieces, body, 1.5 * this.tiling.size)) return false;
      body.endPiece = pieces.count;
    }
    this.hasSegments = this.hasPlainCircles = false;
    for (let index = 0; index < pieces.count; index++) {
      if (pieceAt(pieces, index).inverse !== 0) this.hasSegments = true;
      if (pieceAt(pieces, index).id >= 0) this.hasPlainCircles = true;
    }
    return this.tiles.reserve(this.tiling.count) && this.candidates.reserve(pieces.count);
  }

  /**
   * Fills a square of tiles, given that the first `count` candidates include the four nearest pieces
   * to every place in it. A place is within `slack` of the middle, so a piece that is more than
   * twice that further from the middle than the fourth nearest can be dropped for its quarters.
   */
  private drawSquare(column: i32, row: i32, side: i32, count: i32): void {
    const tiling = this.tiling;
    if (column >= tiling.across || row >= tiling.down) return;
    const half = (side * tiling.size) / 2;
    const slack = f32(lengthOf(half, half));
    const x = f32(column * tiling.size + half);
    const y = f32(row * tiling.size + half);
    for (let index = 0; index < count; index++) {
      const candidate = this.candidate(index);
      candidate.distance = pieceAt(this.pieces, candidate.piece).distanceTo(x, y);
    }
    for (let rank = 0; rank <= NAMED && rank < count; rank++) this.bringNearest(rank, count);

    const limit = this.distanceOf(NAMED, count) + 2 * slack;
    let kept = 0;
    if (side > 1 && this.distanceOf(0, count) < FAR_APART * slack) {
      for (let index = 0; index < count; index++) {
        const isKept = this.candidate(index).distance <= limit;
        this.swap(index, kept);
        kept += i32(isKept);
      }
    }
    if (kept === 0 || kept / (side * side) > CROWD) {
      this.fillSquare(column, row, side, count, slack);
      return;
    }
    const quarter = side >> 1;
    for (let corner = 0; corner < 4; corner++)
      this.drawSquare(
        column + (corner & 1) * quarter,
        row + (corner >> 1) * quarter,
        quarter,
        kept,
      );
  }

  private fillSquare(column: i32, row: i32, side: i32, count: i32, slack: f32): void {
    const tiling = this.tiling;
    const first = this.tiles.at(row * tiling.across + column);
    const tile = changetype<Tile>(first);
    tile.nearest = u16(count > 0 ? this.candidate(0).piece : NOTHING);
    tile.second = u16(count > 1 ? this.candidate(1).piece : NOTHING);
    tile.third = u16(count > 2 ? this.candidate(2).piece : NOTHING);
    tile.pastNearest = this.stepsIn(this.distanceOf(1, count) - slack);
    tile.pastNamed = this.stepsIn(this.distanceOf(NAMED, count) - slack);
    const across = min(side, tiling.across - column);
    for (let down = min(side, tiling.down - row) - 1; down >= 0; down--) {
      const start = first + down * tiling.across * TILE_BYTES;
      for (let at = 0; at < across; at++) store<u64>(start + at * TILE_BYTES, load<u64>(first));
    }
  }

  private stepsIn(distance: f32): u8 {
    return distance > 0 ? u8(least(distance * this.tiling.perUnit * STEPS_A_TILE, 255)) : 0;
  }

  /** Swaps the nearest of the candidates from `rank` on to that place. */
  private bringNearest(rank: i32, count: i32): void {
    let nearest = rank;
    for (let index = rank + 1; index < count; index++) {
      const isNearer = this.candidate(index).distance < this.candidate(nearest).distance;
      nearest = select(index, nearest, isNearer);
    }
    this.swap(rank, nearest);
  }

  private distanceOf(rank: i32, count: i32): f32 {
    return rank < count ? this.candidate(rank).distance : FAR;
  }

  @inline
  private candidate(index: i32): Candidate {
    return changetype<Candidate>(this.candidates.items + usize(index) * offsetof<Candidate>());
  }

  @inline
  private swap(index: i32, other: i32): void {
    const one = changetype<usize>(this.candidate(index));
    const two = changetype<usize>(this.candidate(other));
    const kept = load<u64>(one);
    store<u64>(one, load<u64>(two));
    store<u64>(two, kept);
  }
}
