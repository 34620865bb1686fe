// Which balls may meet a loose body in this tick. It is asked afresh of every ball on every tick,
// because a host can put a body anywhere. Where the bodies are all in one small box, the question
// is whether a ball is in that box. Otherwise they are stamped on a map.

import { Pointer } from "../../core/arrays";
import { BALL_BYTES, Balls, ballAt } from "./balls";
import { Box } from "./box";
import { anyLaterEdition } from "./edition";
import { Cost, spend } from "./effort";
import { column, LANES, plus, size, splat, times, wholeAt } from "./lanes";
import { List } from "./list";
import { clamp, least, most, slowness } from "./maths";
import { Parts, partBytes } from "./parts";
import {
  ANYTHING,
  addPieces,
  beginPieces,
  NOTHING,
  nearPieces,
  PIECE_BYTES,
  Piece,
  pieceAt,
} from "./pieces";
import { Tiling } from "./tiling";
import { ROUGH_GRAINS } from "./tolerances";
import { BATCH } from "./turns";
import { World } from "./world";

const TILES = 16_384;

/** The map is worth drawing if the box covers this share of the field, and there are enough balls. */
const LEAST_SHARE: f64 = 1.0 / 64;
const FEWEST_BALLS = 64;
const BALLS_A_BODY = 2;

/** This many balls are asked for their speed, to choose how wide to stamp. */
const SAMPLES = 16;
const HEADROOM = 1.25;
const WIDEST_TILES = 3;

/** For the balls of a batch: their tiles. Then, for those on a stamp: index, record and piece. */
const TILE_INDEXES = memory.data((BATCH + LANES) * sizeof<f32>(), 16);
const FOUND = changetype<Pointer<i32>>(memory.data((BATCH + LANES) * sizeof<i32>(), 4));
const RECORDS = memory.data((BATCH + LANES) * BALL_BYTES, 16);
const PIECES = changetype<Pointer<usize>>(memory.data((BATCH + 4) * sizeof<usize>(), 4));

@unmanaged
export class Movers {
  /** Holds the ways of all the bodies in question. */
  area: Box;
  isMapped: bool;
  hasSegments: bool;
  hasPlainCircles: bool;
  pieces: List;
  /** A u16 for each tile: the piece near it, `NOTHING`, or `ANYTHING` if there are several. */
  tiles: List;
  tiling: Tiling;
  /** A tile tells of any leg whose middle is in it, and whose half is no longer than this each way. */
  half: f32;

  static bytes(): usize {
    return partBytes<Movers>() + partBytes<Box>() + 2 * partBytes<List>() + partBytes<Tiling>();
  }

  static create(parts: Parts): Movers {
    const movers = parts.take<Movers>();
    movers.area = parts.take<Box>();
    movers.pieces = parts.list(PIECE_BYTES);
    movers.tiles = parts.list(sizeof<u16>());
    movers.tiling = parts.take<Tiling>();
    return movers;
  }

  /** Takes in the loose bodies, or only those that an edit has moved. Their boxes must be fitted. */
  chart(world: World, movedOnly: bool): void {
    const loose = world.bodies.loose;
    const area = this.area;
    let count = 0;
    area.clear();
    for (let place = 0; place < loose.count; place++) {
      if (!loose.at(place).concernsBalls(movedOnly)) continue;
      area.includeBox(loose.at(place).box);
      count++;
    }
    this.isMapped = this.hasPlainCircles = false;
    if (count === 0) return;
    area.widen(world.standoff + ROUGH_GRAINS * world.grain);
    area.left = clamp(area.left, -world.width, world.width);
    area.top = clamp(area.top, -world.height, world.height);
    area.right = clamp(area.right, 0, 2 * world.width);
    area.bottom = clamp(area.bottom, 0, 2 * world.height);
    const isLarge = area.areaWith(area) > LEAST_SHARE * world.width * world.height;
    if (isLarge && world.balls.count >= FEWEST_BALLS + BALLS_A_BODY * count)
      this.isMapped = this.draw(world, movedOnly);
  }

  /** Sets a bit of `suspects` for each ball of a batch that may meet one of the bodies. */
  screen(world: World, first: i32, count: i32, suspects: usize): void {
    for (let at = 0; at < BATCH / 8; at += sizeof<u64>()) store<u64>(suspects + at, 0);
    if (this.area.isEmpty) return;
    const records = changetype<usize>(world.balls.at(first));
    if (ASC_FEATURE_SIMD) {
      if (this.isMapped) this.screenByMap<v128>(world, records, count, suspects);
      else this.screenByBox(records, count, suspects);
    } else if (this.isMapped) this.screenByMap<f32>(world, records, count, suspects);
    else this.screenByBox(records, count, suspects);
  }

  private draw(world: World, movedOnly: bool): bool {
    const loose = world.bodies.loose;
    const pieces = this.pieces;
    const tiling = this.tiling;
    if (tiling.across === 0) tiling.fit(world.width, world.height, TILES);
    if (!this.tiles.reserve(tiling.count + 1) || !beginPieces(world, pieces)) return false;
    for (let place = 0; place < loose.count; place++) {
      const body = loose.at(place);
      if (body.concernsBalls(movedOnly) && !addPieces(world, pieces, body, 3 * tiling.size))
        return false;
    }
    this.half = f32(least(usualHalf(world.balls), WIDEST_TILES * tiling.size));
    memory.fill(this.tiles.items, u8(NOTHING), tiling.count * sizeof<u16>());
    // A ball that is too fast for the map is sent to this extra tile.
    store<u16>(this.tiles.at(tiling.count), ANYTHING);
    this.hasSegments = false;
    const margin = this.half + world.standoff + ROUGH_GRAINS * world.grain;
    for (let index = ANYTHING + 1; index < pieces.count && !world.isSpent; index++) {
      const piece = pieceAt(pieces, index);
      if (piece.inverse !== 0) this.hasSegments = true;
      if (anyLaterEdition && piece.id >= 0) this.hasPlainCircles = true;
      this.stamp(piece, index, piece.thickness + margin);
    }
    return true;
  }

  private stamp(piece: Piece, index: i32, reach: f64): void {
    const tiling = this.tiling;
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
      if (dx !== 0 && dy !== 0) {
        const isRim = row === 0 || row === tiling.down - 1;
        const midway = ((row + 0.5) * tiling.size - y) * pace;
        const fromX = x + dx * (isRim ? 0 : clamp(midway - stay, 0, 1));
        const toX = x + dx * (isRim ? 1 : clamp(midway + stay, 0, 1));
        first = tiling.columnAt(least(fromX, toX) - reach);
        last = tiling.columnAt(most(fromX, toX) + reach);
      }
      stampRun(this.tiles.items + 2 * (row * tiling.across + first), last - first + 1, index);
    }
  }

  private screenByBox(records: usize, count: i32, suspects: usize): void {
    const area = this.area;
    const x = f32((area.left + area.right) / 2);
    const y = f32((area.top + area.bottom) / 2);
    const halfX = f32((area.right - area.left) / 2);
    const halfY = f32((area.bottom - area.top) / 2);
    for (let index = 0, at = records; index < count; index += 8, at += 8 * BALL_BYTES) {
      let near = 0;
      if (ASC_FEATURE_SIMD) {
        const middle = f32x4(x, y, x, y);
        const half = f32x4(halfX, halfY, halfX, halfY);
        const nearer = outsideFour(at, middle, half);
        const further = outsideFour(at + 4 * BALL_BYTES, middle, half);
        // Each ball has two bytes here, and is near if both are 0.
        const outside = i8x16.narrow_i16x8_s(nearer, further);
        near = i16x8.bitmask(i16x8.eq(outside, i16x8.splat(0)));
      } else {
        for (let ball = 0; ball < 8; ball++) {
          const record = at + ball * BALL_BYTES;
          if (abs(column<f32>(record, 1) - y) > abs(column<f32>(record, 3)) + halfY) continue;
          near |=
            i32(abs(column<f32>(record, 0) - x) <= abs(column<f32>(record, 2)) + halfX) << ball;
        }
      }
      store<u8>(suspects + (index >> 3), near);
    }
  }

  private screenByMap<Lanes>(world: World, records: usize, count: i32, suspects: usize): void {
    const half = splat<Lanes>(0.5);
    this.tiling.locate<Lanes>(records, count, TILE_INDEXES, 2 * this.half);
    const tiles = this.tiles.items;
    let found = 0;
    for (let index = 0; index < count; index++) {
      FOUND[found] = index;
      found += i32(load<u16>(tiles + 2 * wholeAt(TILE_INDEXES, index)) !== NOTHING);
    }
    const pieces = this.pieces;
    for (let at = 0; at < found; at++) {
      ballAt(RECORDS, at).copy(ballAt(records, FOUND[at]));
      const piece = load<u16>(tiles + 2 * wholeAt(TILE_INDEXES, FOUND[at]));
      PIECES[at] = changetype<usize>(pieceAt(pieces, piece));
    }
    for (let at = found; at < found + LANES; at++) PIECES[at] = pieces.items;

    const rough = splat<Lanes>(f32(ROUGH_GRAINS * world.grain));
    const margin = plus(rough, splat<Lanes>(f32(world.standoff)));
    const hasSegments = this.hasSegments;
    for (let at = 0; at < found; at += LANES) {
      const balls = RECORDS + at * BALL_BYTES;
      const halfX = times(column<Lanes>(balls, 2), half);
      const halfY = times(column<Lanes>(balls, 3), half);
      const x = plus(column<Lanes>(balls, 0), halfX);
      const y = plus(column<Lanes>(balls, 1), halfY);
      const error = times(plus(size(halfX), size(halfY)), rough);
      const addresses = changetype<usize>(PIECES) + at * sizeof<usize>();
      const near = inline.always(
        nearPieces(addresses, hasSegments, x, y, halfX, halfY, margin, error),
      );
      for (let lane = 0; lane < min(LANES, found - at); lane++) {
        const index = FOUND[at + lane];
        const byte = suspects + (index >> 3);
        store<u8>(byte, load<u8>(byte) | (((near >> lane) & 1) << (index & 7)));
      }
    }
  }
}

/** Half of what nearly all the balls cover in a tick, on either axis. */
function usualHalf(balls: Balls): f64 {
  let fastest: f64 = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const ball = balls.at(sample * (balls.count / SAMPLES));
    fastest = most(fastest, most(abs(ball.vx), abs(ball.vy)));
  }
  return (fastest * HEADROOM) / 2;
}

/** For each of four balls, two 16-bit masks: whether its way misses a box across, and down. */
function outsideFour(at: usize, middle: v128, half: v128): v128 {
  const near = inline.always(outsideTwo(at, middle, half));
  return i16x8.narrow_i32x4_s(near, inline.always(outsideTwo(at + 2 * BALL_BYTES, middle, half)));
}

function outsideTwo(at: usize, middle: v128, half: v128): v128 {
  const one = v128.load(at);
  const other = v128.load(at, 16);
  const away = f32x4.abs(f32x4.sub(v128.shuffle<f64>(one, other, 0, 2), middle));
  return f32x4.lt(f32x4.add(f32x4.abs(v128.shuffle<f64>(one, other, 1, 3)), half), away);
}

function stampRun(at: usize, count: i32, piece: i32): void {
  if (!ASC_FEATURE_SIMD) {
    for (let tile = at; tile < at + 2 * count; tile += 2)
      store<u16>(tile, select(piece, ANYTHING, load<u16>(tile) === NOTHING));
    return;
  }
  const places = i16x8(0, 1, 2, 3, 4, 5, 6, 7);
  for (let left = count, tile = at; left > 0; left -= 8, tile += 16) {
    const old = v128.load(tile);
    const isEmpty = i16x8.eq(old, i16x8.splat(i16(NOTHING)));
    const stamped = v128.bitselect(i16x8.splat(i16(piece)), i16x8.splat(i16(ANYTHING)), isEmpty);
    v128.store(tile, v128.bitselect(stamped, old, i16x8.lt_s(places, i16x8.splat(i16(left)))));
  }
}
