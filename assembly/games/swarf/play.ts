// The order of a tick, and the passage from one phase to the next.

import { Button, CommonEvent, Phase } from "../../core/contract";
import { emit } from "../../core/output";
import { touching } from "../../physics/kernels/hits";
import { SPANNER } from "./base";
import { DRIVER_PACE, SwarfEvent } from "./contract";
import { fallCurls, shedCurl } from "./curls";
import { nextCurlWait, nextDiveWait, nextSpannerWait } from "./difficulty";
import { flyDiver, recallDiver } from "./dive";
import { LIVES, LOST_TICKS, mountDriver, steerDriver, wreckDriver } from "./driver";
import { formUp, march, reachedLine, removeFastener } from "./formation";
import { raiseGirders } from "./girders";
import { flyPin } from "./pin";
import { removeSpanner, sendSpanner, tumbleSpanner } from "./spanner";
import { CURLS, Flight, Swarf } from "./state";

const CLEARED_TICKS = 90;
/** Nothing attacks a fresh driver, or while the wave's number is still being written. */
const GRACE_TICKS = 70;
/** The spanner crosses at this height, while this many fasteners are left. */
const SPANNER_Y: f32 = 46;
const FEWEST_FOR_SPANNER = 8;

export function beginSwarf(game: Swarf): void {
  game.lives = LIVES;
  game.targets.reset(SPANNER + 1);
  mountDriver(game);
  setUpWave(game);
}

export function stepSwarf(game: Swarf): void {
  if (game.phase === Phase.playing) {
    play(game);
  } else if (game.phase === Phase.ready) {
    if (!game.held(Button.fire)) return;
    emit(CommonEvent.start, 0, 0);
    beginWave(game);
  } else if (game.phase === Phase.cleared) {
    steerDriver(game, f32(DRIVER_PACE));
    if (game.phaseTicks < CLEARED_TICKS) return;
    game.level++;
    setUpWave(game);
    beginWave(game);
  } else if (game.phaseTicks >= LOST_TICKS) {
    if (game.lives > 0) nextDriver(game);
    else game.enter(Phase.over);
  }
}

function play(game: Swarf): void {
  steerDriver(game, f32(DRIVER_PACE));
  if (game.formation.left > 0) {
    march(game);
    flyDiver(game);
    callSpanner(game);
    tumbleSpanner(game, SPANNER_Y);
    shedCurl(game);
    flyPin(game);
  }
  if (game.formation.left === 0) {
    clearTheAir(game);
    removeSpanner(game);
    game.enter(Phase.cleared);
  } else if (reachedLine(game)) {
    loseDriver(game, SwarfEvent.overrun);
  } else if (fallCurls(game)) {
    loseDriver(game, SwarfEvent.hit);
  } else if (rammed(game)) {
    removeFastener(game, game.dive.slot);
    loseDriver(game, SwarfEvent.rammed);
  }
}

function callSpanner(game: Swarf): void {
  if (game.spannerDirection !== 0 || game.formation.left < FEWEST_FOR_SPANNER) return;
  if (--game.spannerWait > 0) return;
  sendSpanner(game);
  game.spannerWait = nextSpannerWait(game);
}

/** Takes a life, or all of them if the formation has landed. */
function loseDriver(game: Swarf, cause: SwarfEvent): void {
  clearTheAir(game);
  wreckDriver(game, cause, cause === SwarfEvent.overrun ? 0 : game.lives - 1);
}

function clearTheAir(game: Swarf): void {
  game.pinFlying = false;
  for (let index = 0; index < CURLS; index++) game.curl(index).falling = false;
}

function rammed(game: Swarf): bool {
  return game.dive.flight !== Flight.none && touching(game.targets.at(game.dive.slot), game.driver);
}

function setUpWave(game: Swarf): void {
  raiseGirders(game);
  formUp(game);
  game.spannerWait = nextSpannerWait(game);
}

function beginWave(game: Swarf): void {
  emit(CommonEvent.level, 0, 0, game.level);
  resume(game);
}

function nextDriver(game: Swarf): void {
  recallDiver(game);
  mountDriver(game);
  resume(game);
}

function resume(game: Swarf): void {
  game.curlWait = GRACE_TICKS + nextCurlWait(game);
  game.dive.wait = GRACE_TICKS + nextDiveWait(game);
  game.enter(Phase.playing);
}
