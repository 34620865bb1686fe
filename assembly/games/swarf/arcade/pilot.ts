// The pilot of the arcade rules. It goes where it can shoot or catch something, by the way that
// meets the least danger. It keeps no state between calls.

import { Button, Phase } from "../../../core/contract";
import { SPANNER } from "../base";
import { ARCADE_PACE, LINE_Y, Piece } from "../contract";
import { DRIVER_Y, onRail } from "../driver";
import { clamp } from "../geometry";
import { sweepGirders } from "../girders";
import { CLEAR } from "../plating";
import { SPANNER_SPEED } from "../spanner";
import { MIDDLE_X, placeOf, tempoOf } from "./formation";
import { showsDome } from "./members";
import { PIN_SPEED } from "./pins";
import { Activity, Arcade, bitOf, DROPS, firstOf, HAZARDS, PINS } from "./state";

const PACE = f32(ARCADE_PACE);
/** It weighs this many places to either side, this far apart. */
const PLACES = 8;
const PLACE_GAP = PACE * 3;
/** It looks this many ticks ahead, in steps of this many. */
const HORIZON = 48;
const LOOK_STEP = 3;
/** How far from the driver's middle a thing is a danger, beyond its own size. */
const BERTH: f32 = 21;
const MEMBER_RADIUS: f32 = 16;
/** One danger outweighs any distance. */
const DANGER: f32 = 20000;
const AIM_TOLERANCE: f32 = 6;
/** Targets are ranked by their distance from the driver, less or plus these. */
const PRIZE_LURE: f32 = 150;
const SHELTER_COST: f32 = 90;
/** An x where no pin can go. */
const NOWHERE: f32 = -1000;

export function pilotArcade(game: Arcade): i32 {
  if (game.phase === Phase.ready) return Button.fire;
  if (!game.driver.present) return 0;
  const x = game.driver.x;
  const wanted = wantedX(game);
  let goal = onRail(wanted);
  let least = dangerOnWayTo(game, goal);
  for (let place = -PLACES; place <= PLACES && least >= 1; place++) {
    const tried = onRail(x + f32(place) * PLACE_GAP);
    const cost = dangerOnWayTo(game, tried) + abs(tried - wanted) + 1;
    if (cost >= least) continue;
    least = cost;
    goal = tried;
  }
  const keys = abs(goal - x) < PACE * 0.6 ? 0 : goal < x ? Button.left : Button.right;
  const canFire = game.phase === Phase.playing && game.reloadTicks <= 1;
  return keys | (canFire && hasShot(game) ? Button.fire : 0);
}

function wantedX(game: Arcade): f32 {
  // Of two drops, the later is the machine's spare.
  for (let index = DROPS - 1; index >= 0; index--) {
    const drop = game.drops.at(index);
    if (drop.flying && drop.vy > 0) return drop.x + 20 * drop.vx;
  }
  let wanted = MIDDLE_X;
  let least = f32.MAX_VALUE;
  for (let rest = game.alive | bitOf(SPANNER); rest; rest &= rest - 1) {
    const slot = firstOf(rest);
    const x = meetingX(game, slot);
    if (x !== onRail(x)) continue;
    const isPrize = slot === SPANNER || game.member(slot).piece === Piece.cog;
    const cost =
      abs(x - game.driver.x) -
      (isPrize ? PRIZE_LURE : 0) +
      (isSheltered(game, x) ? SHELTER_COST : 0);
    if (cost >= least) continue;
    least = cost;
    wanted = x;
  }
  return wanted;
}

function hasShot(game: Arcade): bool {
  if (game.toolTicks > 0) return true;
  for (let rest = game.alive | bitOf(SPANNER); rest; rest &= rest - 1) {
    if (abs(meetingX(game, firstOf(rest)) - game.driver.x) < AIM_TOLERANCE) return true;
  }
  return false;
}

/** Where a pin fired now would meet a target, or `NOWHERE` for one that is not worth a pin. */
function meetingX(game: Arcade, slot: i32): f32 {
  const body = game.targets.at(slot);
  if (!body.present || body.y > f32(LINE_Y) - 30) return NOWHERE;
  const climb = f32(LINE_Y) - body.y;
  if (slot === SPANNER)
    return body.x + (f32(game.spannerDirection) * SPANNER_SPEED * climb) / PIN_SPEED;
  const member = game.member(slot);
  if (showsDome(game, member) || (member.strength === 1 && isDoomed(game, body.x, body.y)))
    return NOWHERE;
  if (member.activity === Activity.attacking) {
    return body.x + (member.vx * climb) / max<f32>(PIN_SPEED + member.vy, 1);
  }
  if (member.isFlying) return NOWHERE;
  return placeOf(game, slot, game.clock + (tempoOf(game) * climb) / PIN_SPEED).x;
}

/** Whether a pin is already on its way to this place. */
function isDoomed(game: Arcade, x: f32, y: f32): bool {
  for (let index = 0; index < PINS; index++) {
    const pin = game.pins.at(index);
    if (pin.flying && pin.y > y && abs(pin.x - x) < 16) return true;
  }
  return false;
}

function isSheltered(game: Arcade, x: f32): bool {
  return sweepGirders(game, x, f32(LINE_Y), 0) !== CLEAR;
}

function dangerOnWayTo(game: Arcade, goal: f32): f32 {
  let danger: f32 = 0;
  for (let index = 0; index < HAZARDS; index++) {
    const hazard = game.hazards.at(index);
    if (hazard.flying) danger += dangerOf(game, goal, hazard.x, hazard.y, hazard.vx, hazard.vy, 0);
  }
  for (let rest = game.alive; rest; rest &= rest - 1) {
    const member = game.member(firstOf(rest));
    const body = game.targets.at(firstOf(rest));
    if (member.activity !== Activity.attacking) continue;
    danger += dangerOf(game, goal, body.x, body.y, member.vx, member.vy, MEMBER_RADIUS);
  }
  return danger;
}

/** The sooner that a thing on a straight course meets the driver, the more it weighs. */
function dangerOf(game: Arcade, goal: f32, x: f32, y: f32, vx: f32, vy: f32, radius: f32): f32 {
  const from = game.driver.x;
  for (let ahead = 1; ahead <= HORIZON; ahead += LOOK_STEP) {
    const ticks = f32(ahead);
    const driverX = from + clamp(goal - from, -PACE * ticks, PACE * ticks);
    const gap = max(abs(x + vx * ticks - driverX), abs(y + vy * ticks - DRIVER_Y));
    if (gap < BERTH + radius) return DANGER / (ticks + 4);
  }
  return 0;
}
