// Targets, scores and the passage from board to board, which all the rule sets share.

import { CellPart, CommonEvent, HIGHEST_SCORE, Phase } from "../../core/contract";
import { emit } from "../../core/output";
import { beginLevel } from "../../court/arcade";
import {
  BOARD_CELLS,
  BOARD_COLUMNS,
  BOUSCULE_HEAD_BYTES,
  BousculeEvent,
  BousculeField,
  CEILING_ROW,
  CELL_HEIGHT,
  CELL_WIDTH,
  COURT_LEFT,
  COURT_TOP,
  FIRST_ROW,
  multiplierOf,
  NO_TARGET,
  Worth,
} from "./contract";
import { Bouscule } from "./state";

/** How many cells the physics has before the board's first. */
export const FREE_CELLS = (FIRST_ROW - CEILING_ROW) * BOARD_COLUMNS;

/** Under the arcade rules the margin is at most this part of a board's worth. */
const MARGIN_PART = 4;
/** Their chains make a board pay about three times its worth, so qualifying asks for more too. */
const CHAINED_WORTH = 2;

const WORTH: StaticArray<u8> = [
  0,
  u8(Worth.code1),
  u8(Worth.code2),
  u8(Worth.code3),
  u8(Worth.code4),
  u8(Worth.code5),
  u8(Worth.code6),
  u8(Worth.code7),
  u8(Worth.code8),
];

/** `x` and `y` are in tube units from the court's corner. */
export function emitInCourt(type: i32, x: f32, y: f32, value: i32 = 0): void {
  emit(type, f32(COURT_LEFT) + x, f32(COURT_TOP) + y, value);
}

export function setUpBoard(game: Bouscule): void {
  const codes = game.setup + BOUSCULE_HEAD_BYTES + (game.board - 1) * BOARD_CELLS;
  memory.copy(changetype<usize>(game.codes), codes, BOARD_CELLS);
  game.total = game.targets = 0;
  for (let cell = 0; cell < BOARD_CELLS; cell++) {
    const worth = worthAt(game, cell);
    game.total += worth;
    game.targets += i32(worth > 0);
    game.parts[FREE_CELLS + cell] = u8(worth > 0 ? CellPart.whole : 0);
  }
  game.qualifying = qualifyingScore(game);
  game.lostABall = false;
  game.toppling = 0;
  memory.fill(changetype<usize>(game.fuses), 0, BOARD_CELLS);
  beginLevel(game, game.targets);
}

function qualifyingScore(game: Bouscule): i32 {
  const margin = game.setting(BousculeField.margin);
  // Under the arcade rules each board is earned afresh, or one good chain would pay for several.
  if (game.isArcade) {
    const wanted = CHAINED_WORTH * game.total - min(margin, game.total / MARGIN_PART);
    return min(game.score + wanted, HIGHEST_SCORE);
  }
  return game.earlierTotal + game.total - (game.isListing ? game.board : 1) * margin;
}

/** The middle of a board's cell, from the court's corner. */
export function middleX(cell: i32): f32 {
  return (f32(cell % BOARD_COLUMNS) + 0.5) * f32(CELL_WIDTH);
}

export function middleY(cell: i32): f32 {
  return (f32((cell + FREE_CELLS) / BOARD_COLUMNS) + 0.5) * f32(CELL_HEIGHT);
}

export function worthAt(game: Bouscule, cell: i32): i32 {
  return WORTH[i32(game.codes[cell]) - NO_TARGET];
}

export function bust(game: Bouscule, cell: i32): void {
  const wasQualified = game.qualified;
  const x = middleX(cell);
  const y = middleY(cell);
  const points = worthAt(game, cell) * i32(multiplierOf(game.chain, game.rulesVersion));
  emitInCourt(BousculeEvent.bust, x, y, game.pay(points));
  game.codes[cell] = u8(NO_TARGET);
  game.parts[FREE_CELLS + cell] = 0;
  game.targets--;
  game.lastBustTick = game.tick;
  if (game.qualified && !wasQualified) emitInCourt(BousculeEvent.qualified, x, y);
}

/** -1, 0 or 1: the next of the setup's serves, or else a seeded one with the listing's odds. */
export function nextServe(game: Bouscule): i32 {
  const served = game.served++;
  game.lastBustTick = game.tick;
  if (served < game.setting(BousculeField.serves)) {
    const boards = game.setting(BousculeField.boards);
    return load<i8>(game.setup + BOUSCULE_HEAD_BYTES + boards * BOARD_CELLS + served);
  }
  const ninth = game.randomBelow(9);
  return ninth < 2 ? -1 : ninth < 5 ? 0 : 1;
}

export function loseBall(game: Bouscule): void {
  game.removeBalls();
  game.lostABall = true;
  if (--game.lives > 0 || !game.qualified) {
    game.enter(Phase.lost);
  } else {
    emit(CommonEvent.lost, 0, 0, 0);
    moveOn(game);
  }
}

export function clearBoard(game: Bouscule): void {
  game.clears++;
  const bonus = game.setting(BousculeField.clearBonus);
  emit(BousculeEvent.clearBonus, 0, 0, game.pay(game.isArcade ? min(bonus, game.total) : bonus));
  moveOn(game);
  if (!game.isArcade) game.lives += i32(!game.isListing);
  else if (!game.lostABall && game.lives < game.setting(BousculeField.balls)) winBallBack(game);
}

function winBallBack(game: Bouscule): void {
  emit(BousculeEvent.ballBack, 0, 0, ++game.lives);
}

/** Settles all that follows from leaving a board. The next is set up a moment later. */
export function moveOn(game: Bouscule): void {
  game.removeBalls();
  game.enter(Phase.cleared);
  game.earlierTotal = min(game.earlierTotal + game.total, HIGHEST_SCORE);
  // Under the arcade rules the balls must last the game, but qualifying saves the last one.
  game.lives = game.isArcade ? max(game.lives, 1) : game.setting(BousculeField.balls);
  game.level++;
  if (++game.board <= game.setting(BousculeField.boards)) return;
  game.board = 1;
  emit(BousculeEvent.lapBonus, 0, 0, game.pay(game.setting(BousculeField.lapBonus)));
}
