// The quick way through a tick, for balls among plain circles. It gives just what `fly` would, and
// leaves to that all but plain bounces. All of a batch's balls take one leg together, and then those
// that bounced take the next, so that no branch depends on what a ball meets.

import { Pointer } from "../../core/arrays";
import { BALL_BYTES, Ball, ballAt } from "./balls";
import { listBits, OVERRUN } from "./bits";
import { TOP_SPEED, TouchKind } from "./contract";
import { deadline } from "./impact";
import { Kind } from "./kind";
import {
  atMost,
  bytesAt,
  column,
  dot,
  LANES,
  lower,
  minus,
  plus,
  root,
  size,
  splat,
  times,
  wholeAt,
} from "./lanes";
import { least, lengthOf, most, NEVER, pick } from "./maths";
import { NOT_PLAIN, nearPieces, PIECE_BYTES, Piece } from "./pieces";
import { bounceSpeed, isSoft } from "./rebound";
import { STEPS_A_TILE, TILE_BYTES, Tile } from "./scenery";
import { timeToReach } from "./sweep-circle";
import { INSTANT, ROUGH_GRAINS } from "./tolerances";
import { TOUCH_BYTES, Touch } from "./touch-list";
import { BATCH, PLACES, PLAYERS, recordOf } from "./turns";
import { World } from "./world";

const MOST_BOUNCES = 3;

/** One ball's tick. */
@unmanaged
export class Shot {
  x: f64;
  y: f64;
  vx: f64;
  vy: f64;
  time: f64;
  /** When in its leg it meets `piece`. Below 0, it has given up. */
  soonest: f64;
  piece: Piece;
  kind: Kind;
  id: i32;
  bounces: i32;

  get hasGivenUp(): bool {
    return this.soonest < 0;
  }

  touch(bounce: i32): Touch {
    return changetype<Touch>(changetype<usize>(this) + offsetof<Shot>() + bounce * TOUCH_BYTES);
  }
}
const SHOT_BYTES = (i32(offsetof<Shot>()) + MOST_BOUNCES * TOUCH_BYTES + 7) & ~7;
const SHOTS = memory.data(BATCH * SHOT_BYTES, 8);

const GIVES_UP: f64 = -1;

/** The shots in this round, and what is left of their ticks as balls that go that far in one. */
const LIVE = changetype<Pointer<Shot>>(memory.data((BATCH + 4) * sizeof<usize>(), 4));
const LEGS = memory.data((BATCH + 4) * BALL_BYTES, 16);
const TILES = memory.data((BATCH + 4) * sizeof<f32>(), 16);
const STEPS = memory.data(BATCH + 4, 4);

/** A leg is tried against the three pieces that its tile names, and one mover. Each has a list. */
const SLOTS = 4;
const MOVER_SLOT = 3;
const SLOT_SHIFT = 10;
const CANDIDATES = memory.data((SLOTS << SLOT_SHIFT) * sizeof<usize>(), 16);
/** Those that are near enough to need the exact test, as indexes into all those lists. */
const PAIRS = changetype<Pointer<i32>>(memory.data((SLOTS * BATCH + OVERRUN) * sizeof<i32>(), 4));
/** A bit for each leg in each slot, and then for each leg that the maps cannot vouch for. */
const WORDS = BATCH / 64;
const NEAR = changetype<Pointer<u64>>(memory.data((SLOTS + 1) * WORDS * sizeof<u64>(), 8));

export function shotOf(player: i32): Shot {
  return changetype<Shot>(SHOTS + player * SHOT_BYTES);
}

export function canRicochet(world: World): bool {
  if (!world.isLater) return false;
  const scenery = world.scenery;
  const movers = world.movers;
  const isCharted =
    (scenery.isDrawn || !scenery.hasPieces) && (movers.isMapped || movers.area.isEmpty);
  return isCharted && ((scenery.isDrawn && scenery.hasPlainCircles) || movers.hasPlainCircles);
}

/** Works out each player's `Shot`, and changes nothing else. */
export function ricochet(world: World, players: i32): void {
  const balls = world.balls;
  let live = 0;
  for (let player = 0; player < players; player++) {
    const place = PLACES[PLAYERS[player]];
    const ball = recordOf(PLAYERS[player]);
    const shot = shotOf(player);
    shot.x = ball.x;
    shot.y = ball.y;
    shot.vx = ball.vx;
    shot.vy = ball.vy;
    shot.time = 0;
    shot.bounces = 0;
    shot.id = balls.ids.int(place);
    shot.kind = world.kindAt(place);
    const isFit = i32(shot.kind.ricochets) & i32(!balls.isResting(place));
    shot.soonest = pick(NEVER, GIVES_UP, isFit);
    LIVE[live] = shot;
    ballAt(LEGS, live).copy(ball);
    live += isFit;
  }
  while (live > 0) {
    const pairs = ASC_FEATURE_SIMD ? survey<v128>(world, live) : survey<f32>(world, live);
    for (let pair = 0; pair < pairs; pair++) inline.always(aim(world, pair));
    live = bounceAll(world, live);
  }
}

/** Fills `PAIRS`, and returns their number. */
function survey<Lanes>(world: World, live: i32): i32 {
  const scenery = world.scenery;
  const movers = world.movers;
  const cells = world.cells;
  if (scenery.isDrawn) nameScenery<Lanes>(world, live);
  if (movers.isMapped) nameMovers<Lanes>(world, live);
  const firstSlot = scenery.isDrawn ? 0 : MOVER_SLOT;
  const endSlot = movers.isMapped ? SLOTS : MOVER_SLOT;

  const half = splat<Lanes>(0.5);
  const rough = splat<Lanes>(f32(ROUGH_GRAINS * world.grain));
  const margin = plus(rough, splat<Lanes>(f32(world.standoff)));
  const halfWidth = splat<Lanes>(f32(world.width / 2));
  const halfHeight = splat<Lanes>(f32(world.height / 2));
  const plane = cells.all.live;
  const bandMiddle = splat<Lanes>(
    f32(((plane.lastRow + 1 + plane.firstRow) * cells.cellHeight) / 2),
  );
  const bandHalf = splat<Lanes>(f32(((plane.lastRow + 1 - plane.firstRow) * cells.cellHeight) / 2));
  const step = splat<Lanes>(f32(scenery.tiling.size / STEPS_A_TILE));
  const hasSegments =
    (scenery.isDrawn && scenery.hasSegments) || (movers.isMapped && movers.hasSegments);
  for (let word = 0; word < (SLOTS + 1) * WORDS; word++) NEAR[word] = 0;
  for (let leg = 0; leg < live; leg += LANES) {
    const legs = LEGS + leg * BALL_BYTES;
    const halfX = times(column<Lanes>(legs, 2), half);
    const halfY = times(column<Lanes>(legs, 3), half);
    const x = plus(column<Lanes>(legs, 0), halfX);
    const y = plus(column<Lanes>(legs, 1), halfY);
    const length = root(dot(halfX, halfY, halfX, halfY));
    let room = lower(
      minus(halfWidth, size(minus(x, halfWidth))),
      minus(halfHeight, size(minus(y, halfHeight))),
    );
    if (!plane.isEmpty) room = lower(room, minus(size(minus(y, bandMiddle)), bandHalf));
    if (scenery.isDrawn) room = lower(room, times(bytesAt<Lanes>(STEPS + leg), step));
    const word = leg >> 6;
    NEAR[SLOTS * WORDS + word] |= u64(atMost(room, plus(length, margin))) << u64(leg);
    const error = times(plus(length, length), rough);
    for (let slot = firstSlot; slot < endSlot; slot++) {
      const addresses = candidateAt(slot, leg);
      const near = inline.always(
        nearPieces(addresses, hasSegments, x, y, halfX, halfY, margin, error),
      );
      NEAR[slot * WORDS + word] |= u64(near) << u64(leg);
    }
  }

  let next = changetype<usize>(PAIRS);
  for (let first = 0; first < live; first += 64) {
    const word = first >> 6;
    const exist = (u64(2) << u64(min(live - first, 64) - 1)) - 1;
    const unsure = NEAR[SLOTS * WORDS + word] & exist;
    for (let rest = unsure; rest; rest &= rest - 1) LIVE[first + i32(ctz(rest))].soonest = GIVES_UP;
    for (let slot = firstSlot; slot < endSlot; slot++)
      next = listBits(
        NEAR[slot * WORDS + word] & exist & ~unsure,
        (slot << SLOT_SHIFT) + first,
        next,
      );
  }
  return i32((next - changetype<usize>(PAIRS)) / sizeof<i32>());
}

function candidateAt(slot: i32, leg: i32): usize {
  return CANDIDATES + ((slot << SLOT_SHIFT) + leg) * sizeof<usize>();
}

function nameScenery<Lanes>(world: World, live: i32): void {
  const scenery = world.scenery;
  const tiles = scenery.tiles.items;
  const pieces = scenery.pieces.items;
  scenery.tiling.locate<Lanes>(LEGS, live, TILES, f32.MAX_VALUE);
  for (let leg = 0; leg < live + LANES - 1; leg++) {
    const tile = changetype<Tile>(tiles + select(wholeAt(TILES, leg), 0, leg < live) * TILE_BYTES);
    store<usize>(candidateAt(0, leg), pieces + usize(tile.nearest) * PIECE_BYTES);
    store<usize>(candidateAt(1, leg), pieces + usize(tile.second) * PIECE_BYTES);
    store<usize>(candidateAt(2, leg), pieces + usize(tile.third) * PIECE_BYTES);
    store<u8>(STEPS + leg, tile.pastNamed);
  }
}

function nameMovers<Lanes>(world: World, live: i32): void {
  const movers = world.movers;
  const tiles = movers.tiles.items;
  const pieces = movers.pieces.items;
  movers.tiling.locate<Lanes>(LEGS, live, TILES, 2 * movers.half);
  for (let leg = 0; leg < live + LANES - 1; leg++) {
    const piece = load<u16>(tiles + 2 * select(wholeAt(TILES, leg), 0, leg < live));
    store<usize>(candidateAt(MOVER_SLOT, leg), pieces + usize(piece) * PIECE_BYTES);
  }
}

/** The exact test of a leg against a piece, with the sums of `sweepRound`. */
function aim(world: World, index: i32): void {
  const pair = PAIRS[index];
  const shot = LIVE[pair & ((1 << SLOT_SHIFT) - 1)];
  const piece = load<Piece>(CANDIDATES + pair * sizeof<usize>());
  const x = shot.x - (piece.centreX + piece.vx * shot.time);
  const y = shot.y - (piece.centreY + piece.vy * shot.time);
  const reach = piece.radius + shot.kind.standoff;
  const core = reach - world.grain;
  const dx = shot.vx - piece.vx;
  const dy = shot.vy - piece.vy;
  const reached = inline.always(timeToReach(x, y, dx, dy, reach, core));
  const isTie = i32(reached === shot.soonest) & i32(reached < NEVER);
  const isOdd = i32(piece.id === NOT_PLAIN) | i32(x * x + y * y < core * core) | isTie;
  const time = pick(GIVES_UP, reached, isOdd);
  shot.piece = select(piece, shot.piece, time < shot.soonest);
  shot.soonest = least(shot.soonest, time);
}

/** Bounces the shots that meet something in their leg. Returns how many go on. */
function bounceAll(world: World, live: i32): i32 {
  let hits = 0;
  for (let leg = 0; leg < live; leg++) {
    const shot = LIVE[leg];
    LIVE[hits] = shot;
    hits += i32(shot.soonest >= 0) & i32(shot.soonest < deadline(1 - shot.time));
  }
  const cells = world.cells;
  const topSpeed = TOP_SPEED * least(cells.cellWidth, cells.cellHeight);
  let next = 0;
  for (let hit = 0; hit < hits; hit++) {
    const shot = LIVE[hit];
    LIVE[next] = shot;
    next += inline.always(bounce(shot, topSpeed, ballAt(LEGS, next)));
  }
  return next;
}

/** As `meet`, for a plain bounce. Returns 1 if it was one, and then `leg` is the next. */
function bounce(shot: Shot, topSpeed: f64, leg: Ball): i32 {
  const piece = shot.piece;
  const kind = shot.kind;
  const elapsed = shot.soonest;
  const outX = shot.x - (piece.centreX + piece.vx * shot.time) + (shot.vx - piece.vx) * elapsed;
  const outY = shot.y - (piece.centreY + piece.vy * shot.time) + (shot.vy - piece.vy) * elapsed;
  const scale = 1 / lengthOf(outX, outY);
  const normalX = outX * scale;
  const normalY = outY * scale;
  const x = shot.x + shot.vx * elapsed;
  const y = shot.y + shot.vy * elapsed;
  const time = shot.time + elapsed;

  const surfaceSpeed = piece.vx * normalX + piece.vy * normalY;
  const closing = surfaceSpeed - shot.vx * normalX - shot.vy * normalY;
  const pull = kind.pullAlong(normalX, normalY);
  const share = pick(kind.bounce, piece.bounce, i32(piece.bounce < 0));
  const push = closing + most(bounceSpeed(closing, pull, time, share), 0);
  const vx = shot.vx + normalX * push;
  const vy = shot.vy + normalY * push;
  const bounces = shot.bounces;
  const touchX = x - normalX * kind.standoff;
  const touchY = y - normalY * kind.standoff;
  shot.touch(bounces).set(TouchKind.ball, shot.id, piece.id, touchX, touchY, normalX, normalY);

  const mayBeWedged = i32(bounces > 0) & (i32(elapsed < INSTANT) | i32(surfaceSpeed > 0));
  const isWithin = i32(elapsed > 0) & i32(elapsed < 1 - shot.time);
  const isOdd = mayBeWedged | i32(isSoft(closing, pull)) | i32(abs(vx) + abs(vy) > topSpeed);
  const isPlain = isWithin & (isOdd ^ 1) & i32(bounces + 1 < MOST_BOUNCES);
  shot.x = x;
  shot.y = y;
  shot.vx = vx;
  shot.vy = vy;
  shot.time = time;
  shot.bounces = bounces + 1;
  shot.soonest = pick(NEVER, GIVES_UP, isPlain);
  leg.x = f32(x);
  leg.y = f32(y);
  leg.vx = f32(vx * (1 - time));
  leg.vy = f32(vy * (1 - time));
  return isPlain;
}
