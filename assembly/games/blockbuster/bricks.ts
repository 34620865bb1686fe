// What each brick does when a ball meets it. The physics has already reflected the ball.

import { chainMultiplier, extendChain } from "../../court/arcade";
import { GameBall } from "../../court/court";
import { NO_CELL } from "../../physics/kernels/ball";
import {
  BlockbusterEvent,
  BlockbusterField,
  BRICKS_A_CHAIN_STEP,
  Code,
  FIRST_LAUNCH_SPEED,
  LONGEST_PALLET,
  SPEED_LIMIT,
  STAGE_COLUMNS,
  STAGE_ROWS,
} from "./contract";
import {
  emitAt,
  emitInCell,
  GRID,
  isMasonry,
  isNumbered,
  middleX,
  middleY,
  setCell,
} from "./field";
import { addBall, LAUNCH_SHRINKAGE, launchSpeedOf } from "./launch";
import { clipPallet, headSteeply, shrinkPallet } from "./pallet";
import { Blockbuster } from "./state";

const SLOWEST: f32 = 2;
const SPEEDER_STEP: f32 = 0.1;
const SPEEDER_SHRINKAGE: f32 = 0.25;
const PAUSE_SHARE: f32 = 0.3;
/** Keeps the multiplier inside an i32 and exact as an f32. */
const MOST_MULTIPLIER = 1_000_000;

/** The hit on which a brick goes, or 0 for one that stays. */
function hitsToBust(code: i32): i32 {
  if (isNumbered(code)) return code - Code.solid;
  if (code >= Code.bonus10) return code - Code.bonus10 + 2;
  switch (code) {
    case Code.clipper:
    case Code.double:
    case Code.extraBall:
    case Code.gap:
    case Code.launchBall:
      return 2;
    case Code.halt:
    case Code.mine:
    case Code.triple:
      return 3;
    case Code.expander:
      return 4;
    case Code.pause:
      return 8;
    default:
      return 0;
  }
}

export function meetCell(game: Blockbuster, ball: GameBall): void {
  const cell = ball.cell;
  const code = cell === NO_CELL ? Code.wall : i32(game.codes[cell]);
  emitAt(BlockbusterEvent.hit, ball.x, ball.y, code);
  if (code === Code.invisible) {
    ball.makeProgress();
    setCell(game, cell, Code.oneHit);
    pay(game, cell, 1);
  } else if (hitsToBust(code) > 0) {
    if (!game.restored[cell]) ball.makeProgress();
    wear(game, ball, cell, code);
  } else {
    ball.idleHits++;
    meetFixture(game, ball, cell, code);
  }
}

/** Gives a numbered brick all the hits that it has left. */
export function shatter(game: Blockbuster, ball: GameBall, cell: i32): void {
  while (isNumbered(game.codes[cell])) wear(game, ball, cell, game.codes[cell]);
}

function wear(game: Blockbuster, ball: GameBall, cell: i32, code: i32): void {
  const hits = i32(++game.hits[cell]);
  if (isNumbered(code)) {
    game.hitsLeft--;
    game.lastWearTick = game.tick;
    ball.barrenTicks = 0;
    pay(game, cell, hits);
  } else if (code === Code.halt) {
    setSpeed(ball, max(ball.speed * (1 - f32(hits) / 10), SLOWEST));
  }
  if (hits < hitsToBust(code)) return;
  emitInCell(BlockbusterEvent.bust, cell, code);
  setCell(game, cell, Code.empty);
  game.lastBusted = cell;
  game.lastBustedCode = code;
  takeEffect(game, ball, cell, code);
  if (game.isArcade) emitInCell(BlockbusterEvent.link, cell, extendChain(game));
}

function takeEffect(game: Blockbuster, ball: GameBall, cell: i32, code: i32): void {
  if (code >= Code.bonus10) {
    pay(game, cell, 10 * (code - Code.bonus10 + 1));
  } else if (code === Code.double || code === Code.triple) {
    game.multiplier = min(game.multiplier * (code === Code.double ? 2 : 3), MOST_MULTIPLIER);
  } else if (code === Code.extraBall) {
    if (stockCanGrow(game)) game.lives++;
    else addBall(game);
  } else if (code === Code.launchBall) {
    if (!addBall(game) && !game.isArcade) game.lives++;
  } else if (code === Code.gap) {
    ball.inPlay = false;
  } else if (code === Code.clipper) {
    clipPallet(game);
  } else if (code === Code.expander) {
    game.nextExpansion = min(game.nextExpansion + 2 * LAUNCH_SHRINKAGE, f32(LONGEST_PALLET));
  } else if (code === Code.pause) {
    const speed = launchSpeedOf(game);
    game.launchSpeed = speed - PAUSE_SHARE * (speed - f32(FIRST_LAUNCH_SPEED));
  } else if (code === Code.mine) {
    blowUp(game, cell);
  }
}

/** Under the arcade rules a set gives its extra balls once, or a small one could never be lost. */
function stockCanGrow(game: Blockbuster): bool {
  return !game.isArcade || game.level <= game.setting(BlockbusterField.stages);
}

function meetFixture(game: Blockbuster, ball: GameBall, cell: i32, code: i32): void {
  if (code === Code.openWindow) {
    setCell(game, cell, Code.closedWindow);
  } else if (code === Code.closedWindow) {
    setCell(game, cell, Code.openWindow);
  } else if (code === Code.refractor) {
    headSteeply(ball, copysign(ball.vy, ball.vx), copysign(ball.vx, ball.vy));
    ball.endRun();
  } else if (code === Code.absorber) {
    ball.place(GRID, middleX(game.emitter), middleY(game.emitter));
    emitInCell(BlockbusterEvent.emerge, game.emitter, 0);
  } else if (ball.repeated) {
    // In a seam a ball hits the same brick many times over, and these act only once.
  } else if (code === Code.solid) {
    pay(game, cell, 1);
  } else if (code === Code.speeder) {
    if (ball.speed >= f32(SPEED_LIMIT)) shrinkPallet(game, SPEEDER_SHRINKAGE);
    else setSpeed(ball, min(ball.speed + SPEEDER_STEP, f32(SPEED_LIMIT)));
  } else if (code === Code.undo) {
    undo(game);
  }
}

function blowUp(game: Blockbuster, mine: i32): void {
  const column = mine % STAGE_COLUMNS;
  const row = mine / STAGE_COLUMNS;
  for (let y = max(row - 1, 0); y <= min(row + 1, STAGE_ROWS - 1); y++) {
    for (let x = max(column - 1, 0); x <= min(column + 1, STAGE_COLUMNS - 1); x++) {
      const cell = y * STAGE_COLUMNS + x;
      const code = i32(game.codes[cell]);
      const spared = cell !== mine && (code === Code.empty || isMasonry(code));
      if (!spared) setCell(game, cell, Code.refractor);
    }
  }
}

/** A mine is never put back, because its own debris fills its cell. */
function undo(game: Blockbuster): void {
  const cell = game.lastBusted;
  if (cell === NO_CELL || game.restored[cell] || game.codes[cell] !== Code.empty) return;
  game.restored[cell] = 1;
  setCell(game, cell, game.lastBustedCode);
  emitInCell(BlockbusterEvent.restore, cell, game.lastBustedCode);
}

function setSpeed(ball: GameBall, speed: f32): void {
  ball.speed = speed;
  ball.head(ball.vx, ball.vy);
}

function pay(game: Blockbuster, cell: i32, points: i32): void {
  const multiplier = game.multiplier * chainMultiplier(game, BRICKS_A_CHAIN_STEP);
  emitInCell(BlockbusterEvent.points, cell, game.pay(i64(points) * i64(multiplier)));
}
