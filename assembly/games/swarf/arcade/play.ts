// The order of a tick, and the passage from one wave to the next.

import { Button, CommonEvent, Phase } from "../../../core/contract";
import { emit } from "../../../core/output";
import { touching } from "../../../physics/kernels/hits";
import { SPANNER } from "../base";
import {
  ARCADE_PACE,
  LINE_Y,
  SwarfEvent,
  SwarfField,
  WAVE_COLUMNS,
  WAVE_ROWS,
  WaveCell,
  WaveField,
} from "../contract";
import { LIVES, LOST_TICKS, mountDriver, steerDriver, wreckDriver } from "../driver";
import { raiseGirders } from "../girders";
import { FASTENER_HALF_HEIGHT } from "../shapes";
import { removeSpanner } from "../spanner";
import { directAttacks } from "./attacks";
import { moveMember, recall } from "./flights";
import { columnX, isMachine, moveFormation, roomBeside } from "./formation";
import { fallHazards } from "./hazards";
import { buildHull, cogStrengthLeft, crumbleHull, HULL_HALF_WIDTH } from "./machine";
import { addMember, removeMember } from "./members";
import { firePins, flyPins } from "./pins";
import { earnLives, payForAccuracy } from "./score";
import { Activity, Arcade, DROPS, firstOf, HAZARDS, PINS } from "./state";
import { FIRST_SPANNER_WAIT, fallTools, moveSpanner, SPANNER_TOOLS } from "./tools";
import { isMachinePart } from "./traits";

/** Long enough to read the medals. A wave also waits for anything that is still falling. */
const CLEARED_TICKS = 150;
/** A wave attacks from this tick. */
const ATTACK_TICK = 170;
/** Nothing harms a fresh driver, or one whose guard has just gone, for this long. */
const SAFE_TICKS = 70;
/** So the press that starts a game is not its first miss. */
const FIRST_RELOAD_TICKS = 30;

export function beginArcade(game: Arcade): void {
  game.lives = LIVES;
  game.hasGuard = true;
  game.level = game.setting(SwarfField.level);
  game.nextTool = game.randomBelow(SPANNER_TOOLS);
  game.targets.reset(SPANNER + 1);
  game.drops.reset(DROPS);
  clearTheAir(game);
  mountDriver(game);
  setUpWave(game);
}

export function stepArcade(game: Arcade): void {
  if (game.phase === Phase.playing) {
    play(game);
  } else if (game.phase === Phase.ready) {
    if (!game.held(Button.fire)) return;
    emit(CommonEvent.start, 0, 0);
    beginWave(game);
  } else if (game.phase === Phase.cleared) {
    steerDriver(game, f32(ARCADE_PACE));
    fallTools(game);
    crumbleHull(game);
    if (game.phaseTicks < CLEARED_TICKS || game.drops.inFlight > 0) return;
    game.level++;
    setUpWave(game);
    beginWave(game);
  } else if (game.phaseTicks < LOST_TICKS) {
    moveMembers(game);
  } else if (game.lives > 0) {
    mountDriver(game);
    game.safeTicks = game.flightWait = game.shotWait = SAFE_TICKS;
    game.enter(Phase.playing);
  } else {
    game.enter(Phase.over);
  }
}

function play(game: Arcade): void {
  if (game.toolTicks > 0) game.toolTicks--;
  if (game.safeTicks > 0) game.safeTicks--;
  if (++game.waveTicks === ATTACK_TICK) emit(SwarfEvent.attack, 0, 0);
  steerDriver(game, f32(ARCADE_PACE));
  moveFormation(game);
  moveMembers(game);
  moveSpanner(game);
  if (game.waveTicks >= ATTACK_TICK) directAttacks(game);
  firePins(game);
  flyPins(game);
  fallTools(game);
  if (game.alive === 0) {
    clearTheAir(game);
    payForAccuracy(game);
    game.enter(Phase.cleared);
  } else if (reachedLine(game)) {
    game.sunk = 0;
    loseDriver(game, SwarfEvent.overrun);
  } else if (fallHazards(game)) {
    harm(game, SwarfEvent.hit);
  } else if (isRammed(game)) {
    harm(game, SwarfEvent.rammed);
  }
  if (game.lives > 0) earnLives(game);
}

function moveMembers(game: Arcade): void {
  for (let rest = game.alive; rest; rest &= rest - 1) moveMember(game, firstOf(rest));
}

function reachedLine(game: Arcade): bool {
  for (let rest = game.alive; rest; rest &= rest - 1) {
    const slot = firstOf(rest);
    const foot = game.targets.at(slot).y + FASTENER_HALF_HEIGHT;
    if (!game.member(slot).isFlying && foot >= f32(LINE_Y)) return true;
  }
  return false;
}

/** A fastener that rams the driver breaks, and pays nothing. A machine's part goes home. */
function isRammed(game: Arcade): bool {
  for (let rest = game.alive; rest; rest &= rest - 1) {
    const slot = firstOf(rest);
    const member = game.member(slot);
    const body = game.targets.at(slot);
    if (member.activity !== Activity.attacking || !touching(body, game.driver)) continue;
    if (isMachinePart(member.piece)) {
      recall(game, slot);
    } else {
      emit(SwarfEvent.bust, body.x, body.y, body.outline.id);
      removeMember(game, slot);
    }
    return true;
  }
  return false;
}

function harm(game: Arcade, cause: SwarfEvent): void {
  if (game.safeTicks > 0) return;
  if (game.hasGuard) {
    game.hasGuard = false;
    game.safeTicks = SAFE_TICKS;
    emit(SwarfEvent.parry, game.driver.x, game.driver.y);
  } else {
    loseDriver(game, cause);
  }
}

function loseDriver(game: Arcade, cause: SwarfEvent): void {
  for (let rest = game.alive; rest; rest &= rest - 1) {
    if (game.member(firstOf(rest)).activity === Activity.attacking) recall(game, firstOf(rest));
  }
  game.chain = game.toolTicks = 0;
  game.hasGuard = false;
  game.drops.reset(DROPS);
  clearTheAir(game);
  wreckDriver(game, cause, game.lives - 1);
}

function clearTheAir(game: Arcade): void {
  game.pins.reset(PINS);
  game.hazards.reset(HAZARDS);
  game.wantsToFire = false;
  removeSpanner(game);
}

function setUpWave(game: Arcade): void {
  assert(game.alive === 0, "the last wave is not over");
  game.waveTicks = game.hits = game.misses = game.flightWait = game.shotWait = 0;
  game.clock = game.sunk = 0;
  game.spannerWait = FIRST_SPANNER_WAIT;
  raiseGirders(game, game.wave(WaveField.girders));
  let halfWidth: f32 = 0;
  for (let row = 0; row < WAVE_ROWS; row++) {
    for (let column = 0; column < WAVE_COLUMNS; column++) {
      const piece = game.cell(row, column) - WaveCell.piece;
      if (piece < 0) continue;
      const member = game.member(addMember(game, piece, row, column));
      if (isMachinePart(piece)) member.begin(Activity.settled);
      halfWidth = max(halfWidth, abs(columnX(game, column)));
    }
  }
  game.members = game.left;
  game.cogStrength = cogStrengthLeft(game);
  assert(game.members > 0 && isMachine(game) === game.cogStrength > 0, "a wave cannot be won");
  game.room = roomBeside(isMachine(game) ? HULL_HALF_WIDTH - 20 : halfWidth);
  if (isMachine(game)) buildHull(game);
  else game.hull.rows = 0;
}

function beginWave(game: Arcade): void {
  emit(CommonEvent.level, 0, 0, game.level);
  game.reloadTicks = FIRST_RELOAD_TICKS;
  game.enter(Phase.playing);
}
