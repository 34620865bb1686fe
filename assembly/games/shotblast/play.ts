// A tick, in each phase.

import { Button, CommonEvent, Phase, TICKS_PER_SECOND, TUBE_WIDTH } from "../../core/contract";
import { emit } from "../../core/output";
import { beginStep, settleWorld } from "../../physics/world/edits";
import { moveWorld } from "../../physics/world/tick";
import { MOST_SERVED, ROUNDS, ShotblastEvent, ShotblastField, Upgrade } from "./contract";
import { endPowers, moveDrops, releaseDrops, wearOffPowers } from "./drops";
import { extractShot, steerObstacles } from "./obstacles";
import { announceOffer, choose } from "./offers";
import { steerPaddle } from "./paddle";
import { Part, putPaddle, turnBack } from "./parts";
import { beginRound } from "./round";
import { countStripped, followBlows, rinse, scatterShrapnel } from "./rust";
import { blowJet, drawOff, followBalls, govern, MUZZLE_Y, serveShot, startJet } from "./shot";
import { Shotblast } from "./state";
import {
  AIR_POINTS_A_SECOND,
  damage,
  halfLength,
  jetCount,
  LIFE_POINTS,
  LIVES,
  SPARE_AIR_TICKS,
  STORMS,
} from "./tuning";

/** A ball that is not served in this time serves itself, so that a run has a longest length. */
const FIRST_SERVE_TICKS = 180 * TICKS_PER_SECOND;
const SERVE_TICKS = 5 * TICKS_PER_SECOND;
const LOSS_TICKS = 80;
/** The clean workpiece is on show for this long before the offers come. */
export const SHOW_TICKS = 170;
/** However many blows there are, they are reported this often. */
const WASH_TICKS = 6;

export function beginShotblast(game: Shotblast): void {
  game.lives = LIVES;
  game.paddleX = f32(TUBE_WIDTH / 2);
  beginRound(game);
}

export function stepShotblast(game: Shotblast): void {
  if (isChoosing(game)) {
    if (choose(game, game.phaseTicks - SHOW_TICKS)) nextRound(game);
    return;
  }
  moveAll(game);
  if (game.phase === Phase.ready) awaitServe(game);
  else if (game.phase === Phase.playing) play(game);
  else if (game.phase === Phase.cleared) showOff(game);
  else if (game.phaseTicks >= LOSS_TICKS) game.enter(game.lives > 0 ? Phase.ready : Phase.over);
}

export function isChoosing(game: Shotblast): bool {
  return game.phase === Phase.cleared && game.phaseTicks > SHOW_TICKS;
}

function moveAll(game: Shotblast): void {
  const world = game.world;
  const x = game.paddleX;
  const half = game.halfLength;
  beginStep(world);
  steerPaddle(game);
  game.halfLength = halfLength(game);
  if (game.paddleX !== x || game.halfLength !== half) putPaddle(game);
  turnBack(game, Part.shuttle);
  steerObstacles(game);
  drawOff(game);
  settleWorld(world);
  world.kind(0).damage = damage(game);
  moveWorld(world);
}

function awaitServe(game: Shotblast): void {
  const isFirst = game.level === 1 && game.lives === LIVES;
  const patience = isFirst ? FIRST_SERVE_TICKS : SERVE_TICKS;
  if (!game.pressed(Button.fire) && game.phaseTicks < patience) return;
  if (isFirst) {
    emit(CommonEvent.start, 0, 0);
    emit(CommonEvent.level, 0, 0, game.level);
  }
  game.air = max(game.air, SPARE_AIR_TICKS);
  serveShot(game, min(game.setting(ShotblastField.shot), MOST_SERVED));
  if (game.grade(Upgrade.hopper) > 0) startJet(game, jetCount(game) / 4);
  game.peak = max(game.peak, game.shot);
  emit(ShotblastEvent.serve, game.paddleX, MUZZLE_Y);
  game.enter(Phase.playing);
}

function play(game: Shotblast): void {
  followBlows(game);
  followBalls(game);
  extractShot(game);
  releaseDrops(game);
  wearOffPowers(game);
  moveDrops(game);
  blowJet(game);
  scatterShrapnel(game);
  settleWorld(game.world);
  govern(game);
  countStripped(game);
  report(game);
  spendAir(game);
  if (game.stripped >= game.quota) winRound(game);
  else if (game.shot + game.jet === 0) loseLife(game);
}

function report(game: Shotblast): void {
  game.peak = max(game.peak, game.shot);
  const before = game.storms;
  while (game.storms < STORMS.length && game.shot >= STORMS[game.storms]) game.storms++;
  if (game.storms > before) emit(ShotblastEvent.storm, 0, 0, STORMS[game.storms - 1]);
  game.blows += game.world.blows;
  if (game.blows === 0 || game.tick % WASH_TICKS !== 0) return;
  emit(ShotblastEvent.wash, 0, 0, game.blows);
  game.blows = 0;
}

/** When the air is spent, the shot goes. */
function spendAir(game: Shotblast): void {
  if (game.air === 0) {
    game.doomed = game.shot;
  } else if (--game.air % TICKS_PER_SECOND === 0) {
    const seconds = game.air / TICKS_PER_SECOND;
    if (seconds <= 5 || seconds === 10) emit(ShotblastEvent.air, 0, 0, seconds);
  }
}

function loseLife(game: Shotblast): void {
  endPowers(game);
  game.lives--;
  game.enter(Phase.lost);
}

function winRound(game: Shotblast): void {
  endPowers(game);
  game.doomed = game.shot;
  payBonus(game, (game.air / TICKS_PER_SECOND) * AIR_POINTS_A_SECOND);
  game.enter(Phase.cleared);
}

function showOff(game: Shotblast): void {
  rinse(game);
  if (game.phaseTicks < SHOW_TICKS) return;
  if (game.level < ROUNDS) {
    announceOffer(game);
    return;
  }
  emit(ShotblastEvent.finished, 0, 0);
  payBonus(game, game.lives * LIFE_POINTS);
  game.lives = 0;
  game.enter(Phase.over);
}

function payBonus(game: Shotblast, points: i32): void {
  game.pay(points);
  emit(ShotblastEvent.bonus, 0, 0, points);
}

function nextRound(game: Shotblast): void {
  game.level++;
  beginRound(game);
  emit(CommonEvent.level, 0, 0, game.level);
}
