// Pick-ups: where they come from, how they fall, and what each does when it is caught.

import { TUBE_WIDTH } from "../../core/contract";
import { emit } from "../../core/output";
import { COLUMNS, PADDLE_Y, Pickup, ShotblastEvent, Upgrade } from "./contract";
import { LADLE_Y, ladleX } from "./obstacles";
import { lowerFloor, raiseFloor } from "./parts";
import { blast, cellX, cellY } from "./rust";
import { DROP_RADIUS } from "./shapes";
import { split, startJet } from "./shot";
import { DROPS, Drop, Shotblast } from "./state";
import {
  CATCH_POINTS,
  DROP_PERCENTS,
  dropDrift,
  dropSpeed,
  dropWait,
  floorTicks,
  hardTicks,
  jetCount,
  multiplier,
  slagWait,
  splitCount,
  wideTicks,
} from "./tuning";

/** If no cell breaks for this long after a pick-up is due, one falls all the same. */
const OVERDUE_TICKS = 50;
const OVERDUE_ROW = 150;
/** A round opens with this many splits and jets, so that no storm is a matter of luck. */
const OPENING_DROPS = 3;
/** The least shot with which these fall. */
const SLAG_FROM = 30;
const HARD_FROM = 300;
/** How far a magnet moves a pick-up sideways in a tick, for each grade. */
const PULL: f32 = 0.5;
/** The paddle is drawn this deep, and catches with all of it. */
const PADDLE_DEPTH: f32 = 8;

export function releaseDrops(game: Shotblast): void {
  if (game.air === 0) return;
  const broken = game.world.cells.broken;
  const isOverdue = --game.dropWait < -OVERDUE_TICKS;
  if (isOverdue || (game.dropWait <= 0 && broken.count > 0)) {
    game.dropWait = dropWait(game);
    addDrop(game, game.dropped < OPENING_DROPS ? game.dropped & 1 : drawKind(game));
  }
  const hasSlag = game.level > 1 || ladleX(game) >= 0;
  if (hasSlag && game.shot >= SLAG_FROM && --game.slagWait <= 0) {
    game.slagWait = (slagWait(game) * game.randomBetween(2, 6)) / 4;
    addDrop(game, Pickup.slag);
  }
}

/** It falls from a cell that has just broken, if any has. */
function addDrop(game: Shotblast, kind: Pickup): void {
  const broken = game.world.cells.broken;
  const anyCell = OVERDUE_ROW * COLUMNS + game.randomBelow(COLUMNS);
  const cell = broken.count > 0 ? broken.int(game.randomBelow(broken.count)) : anyCell;
  for (let index = 0; index < DROPS; index++) {
    const drop = game.drop(index);
    if (drop.serial > 0) continue;
    drop.kind = kind;
    drop.serial = ++game.dropped;
    drop.x = cellX(cell);
    drop.y = cellY(cell);
    drop.vx = game.randomShare() * dropDrift(game);
    if (kind === Pickup.slag && ladleX(game) >= 0) {
      drop.x = ladleX(game);
      drop.y = LADLE_Y + DROP_RADIUS;
      drop.vx = 0;
    }
    return;
  }
}

function drawKind(game: Shotblast): Pickup {
  let lot = game.randomBelow(100);
  let kind = 0;
  while (lot >= DROP_PERCENTS[kind]) lot -= DROP_PERCENTS[kind++];
  // Hardness is wasted on a few balls.
  return kind === Pickup.hard && game.shot < HARD_FROM ? Pickup.jet : kind;
}

export function moveDrops(game: Shotblast): void {
  const pull = PULL * f32(game.grade(Upgrade.magnet));
  for (let index = 0; index < DROPS; index++) {
    const drop = game.drop(index);
    if (drop.serial === 0) continue;
    drop.y += dropSpeed(game);
    drop.x += drop.vx;
    if (drop.x < DROP_RADIUS) drop.vx = abs(drop.vx);
    if (drop.x > f32(TUBE_WIDTH) - DROP_RADIUS) drop.vx = -abs(drop.vx);
    if (drop.kind !== Pickup.slag) drop.x += max(-pull, min(game.paddleX - drop.x, pull));
    if (drop.y > f32(PADDLE_Y) + PADDLE_DEPTH + DROP_RADIUS / 2) drop.serial = 0;
    else if (touchesPaddle(game, drop)) take(game, drop);
  }
}

function touchesPaddle(game: Shotblast, drop: Drop): bool {
  const isLevel = drop.y + DROP_RADIUS >= f32(PADDLE_Y);
  return isLevel && abs(drop.x - game.paddleX) <= game.halfLength + DROP_RADIUS;
}

function take(game: Shotblast, drop: Drop): void {
  const kind = drop.kind;
  drop.serial = 0;
  emit(ShotblastEvent.caught, drop.x, drop.y, kind);
  if (kind === Pickup.slag) {
    game.doomed += (game.shot - game.doomed) / 2;
    game.wideTicks = 0;
    return;
  }
  game.pay(CATCH_POINTS * multiplier(game));
  if (kind === Pickup.split) split(game, splitCount(game));
  else if (kind === Pickup.jet) startJet(game, jetCount(game));
  else if (kind === Pickup.wide) game.wideTicks = wideTicks(game);
  else if (kind === Pickup.hard) game.hardTicks = hardTicks(game);
  else takeFloor(game);
  for (let left = game.grade(Upgrade.caps); left > 0; left--) blast(game);
}

function takeFloor(game: Shotblast): void {
  game.floorTicks = floorTicks(game);
  raiseFloor(game);
  const quench = game.grade(Upgrade.quench);
  game.hardTicks = max(game.hardTicks, (game.floorTicks * min(quench, 1) * (quench + 1)) / 2);
}

export function wearOffPowers(game: Shotblast): void {
  if (game.wideTicks > 0) game.wideTicks--;
  if (game.hardTicks > 0) game.hardTicks--;
  if (game.floorTicks > 0 && --game.floorTicks === 0) lowerFloor(game);
}

export function endPowers(game: Shotblast): void {
  game.wideTicks = game.hardTicks = game.floorTicks = game.jet = 0;
  lowerFloor(game);
  for (let index = 0; index < DROPS; index++) game.drop(index).serial = 0;
}
