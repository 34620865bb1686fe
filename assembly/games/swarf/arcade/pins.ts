import { Button, HitField } from "../../../core/contract";
import { emit } from "../../../core/output";
import { sweepBodies } from "../../../physics/kernels/hits";
import { SPANNER } from "../base";
import { LINE_Y, SwarfEvent, SwarfShape, Tool } from "../contract";
import { chipGirder, sweepGirders } from "../girders";
import { CEILING } from "../pin";
import { CLEAR } from "../plating";
import { PIN_LENGTH } from "../shapes";
import { isMachine, LOWERED_TICK } from "./formation";
import { knock } from "./knock";
import { hullOf } from "./machine";
import { showsDome } from "./members";
import { countHit, countMiss } from "./score";
import { Arcade, bitOf, Missile, PINS } from "./state";
import { breakSpanner } from "./tools";

export const PIN_SPEED: f32 = 12;
const RELOAD_TICKS = 20;
const OILED_RELOAD_TICKS = 8;
const FAN_SPREAD: f32 = 1.6;
/** A punch goes through this many things, and its hit counts for two. */
const PUNCHES = 3;

export function firePins(game: Arcade): void {
  if (game.pressed(Button.fire)) game.wantsToFire = true;
  if (game.reloadTicks > 0) game.reloadTicks--;
  if (game.reloadTicks > 0 || !(game.wantsToFire || game.held(Button.fire))) return;
  game.wantsToFire = false;
  game.reloadTicks = game.uses(Tool.oil) ? OILED_RELOAD_TICKS : RELOAD_TICKS;
  const beside = i32(game.uses(Tool.fan));
  for (let side = -beside; side <= beside; side++) {
    const vx = FAN_SPREAD * f32(side);
    const pin = game.pins.launch(SwarfShape.pin, game.driver.x, f32(LINE_Y), vx, -PIN_SPEED);
    pin.punches = game.uses(Tool.punch) ? PUNCHES : 0;
    // A tool is for spraying, so it must not cost the chain.
    pin.excused = game.toolTicks > 0;
  }
  emit(SwarfEvent.shot, game.driver.x, f32(LINE_Y));
}

export function flyPins(game: Arcade): void {
  for (let index = 0; index < PINS; index++) {
    if (game.pins.at(index).flying) flyPin(game, game.pins.at(index));
  }
}

function flyPin(game: Arcade, pin: Missile): void {
  // The sweep starts at the old tail, so a line that moves sideways into the pin is hit too.
  const fromX = pin.x;
  const fromY = pin.y + PIN_LENGTH;
  pin.x += pin.vx;
  pin.y += pin.vy;
  const hit = sweepBodies(game.targets, game.alive | bitOf(SPANNER), fromX, fromY, pin.x, pin.y);
  const slot = i32(hit[HitField.body]);
  const targetY = slot < 0 ? CLEAR : fromY + (pin.y - fromY) * hit[HitField.along];
  const girderY = sweepGirders(game, pin.x, fromY, pin.y);
  const hullY = game.hull.rows > 0 ? hullOf(game).sweep(pin.x, fromY, pin.y) : CLEAR;

  if (girderY > max(targetY, hullY)) {
    chipGirder(game, pin.x, girderY);
    pin.flying = pin.punches-- > 0;
  } else if (max(hullY, targetY) !== CLEAR && isMachine(game) && game.waveTicks < LOWERED_TICK) {
    emit(SwarfEvent.glance, pin.x, max(hullY, targetY));
    pin.flying = false;
  } else if (hullY > targetY) {
    hullOf(game).chip(game, pin.x, hullY);
    pin.flying = pin.punches-- > 0;
  } else if (slot >= 0) {
    pin.flying = strike(game, pin, slot, targetY) && pin.punches-- > 0;
  } else if (pin.y <= CEILING) {
    pin.flying = false;
    emit(SwarfEvent.miss, pin.x, CEILING);
    if (!pin.excused) countMiss(game, pin.x, CEILING);
  }
}

/** Returns whether the way is now clear. */
function strike(game: Arcade, pin: Missile, slot: i32, y: f32): bool {
  const isPunch = pin.punches > 0;
  if (slot !== SPANNER && !isPunch && showsDome(game, game.member(slot))) {
    emit(SwarfEvent.glance, pin.x, y);
    return false;
  }
  if (!pin.excused) countHit(game, pin.x, y);
  if (slot !== SPANNER) return knock(game, slot, isPunch ? 2 : 1);
  breakSpanner(game);
  return true;
}
