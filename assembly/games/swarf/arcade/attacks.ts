// Who attacks, and when.

import { TUBE_WIDTH } from "../../../core/contract";
import { emit } from "../../../core/output";
import { Piece, SwarfEvent, WaveField } from "../contract";
import { FASTENER_HALF_HEIGHT } from "../shapes";
import { sendOut, setLoose } from "./flights";
import { dropCurl, throwSparks } from "./hazards";
import { areStragglers, nextFlightWait, nextWait } from "./heat";
import { Activity, Arcade, bitOf, firstOf } from "./state";
import { Flight, traitsOf, Weapon } from "./traits";

/** One shot in this many comes from the member nearest the driver, so standing still loses. */
const AIMED_ONE_IN = 3;
/** No more than this many fly out at once. */
const MOST_ATTACKING = 5;

export function directAttacks(game: Arcade): void {
  if (--game.flightWait <= 0) {
    game.flightWait = nextFlightWait(game);
    sendSquad(game);
  }
  if (--game.shotWait <= 0) {
    game.shotWait = nextWait(game, WaveField.shotWait);
    const armed = ready(game, false);
    if (armed === 0) return;
    const isAimed = game.randomBelow(AIMED_ONE_IN) === 0;
    shoot(game, isAimed ? nearestTo(game, armed, game.driver.x) : anyOf(game, armed));
  }
}

/** One member, and its nearest neighbours. */
function sendSquad(game: Arcade): void {
  let fliers = ready(game, true);
  const count = min(game.wave(WaveField.squad), MOST_ATTACKING - attacking(game));
  if (fliers === 0 || count <= 0) return;
  const leader = game.targets.at(anyOf(game, fliers));
  emit(SwarfEvent.dive, leader.x, leader.y);
  for (let sent = 0; sent < count && fliers !== 0; sent++) {
    const slot = nearestTo(game, fliers, leader.x);
    sendOut(game, slot);
    fliers &= ~bitOf(slot);
  }
}

function shoot(game: Arcade, slot: i32): void {
  const body = game.targets.at(slot);
  const weapon = traitsOf(game.member(slot).piece).weapon;
  const y = body.y + FASTENER_HALF_HEIGHT;
  if (weapon === Weapon.curl) dropCurl(game, body.x, y);
  else if (weapon === Weapon.wingNut)
    setLoose(game, Piece.wingNut, body.x, y, f32(game.randomSign()));
  else throwSparks(game, body.x, y, game.driver.x, weapon === Weapon.sparks ? 3 : 1);
}

/** The members in their places, and in sight, that can fly out or else that can shoot. */
function ready(game: Arcade, toFly: bool): u64 {
  let slots: u64 = 0;
  for (let rest = game.alive; rest; rest &= rest - 1) {
    const slot = firstOf(rest);
    const traits = traitsOf(game.member(slot).piece);
    const x = game.targets.at(slot).x;
    if (game.member(slot).isFlying || x < 0 || x > f32(TUBE_WIDTH)) continue;
    const canFly = traits.flight !== Flight.none || areStragglers(game);
    if (toFly ? canFly : traits.weapon !== Weapon.none) slots |= bitOf(slot);
  }
  return slots;
}

function attacking(game: Arcade): i32 {
  let count = 0;
  for (let rest = game.alive; rest; rest &= rest - 1) {
    count += i32(game.member(firstOf(rest)).activity === Activity.attacking);
  }
  return count;
}

function anyOf(game: Arcade, slots: u64): i32 {
  let rest = slots;
  for (let skip = game.randomBelow(i32(popcnt(slots))); skip > 0; skip--) rest &= rest - 1;
  return firstOf(rest);
}

/** Of two that are as near, the later, which is the lower. */
function nearestTo(game: Arcade, slots: u64, x: f32): i32 {
  let nearest = firstOf(slots);
  for (let rest = slots; rest; rest &= rest - 1) {
    const slot = firstOf(rest);
    if (abs(game.targets.at(slot).x - x) <= abs(game.targets.at(nearest).x - x)) nearest = slot;
  }
  return nearest;
}
