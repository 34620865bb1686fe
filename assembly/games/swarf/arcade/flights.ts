// How a member moves: in to its place, out on an attack, and home again.

import { TUBE_HEIGHT, TUBE_WIDTH } from "../../../core/contract";
import { emit } from "../../../core/output";
import { Piece, RAIL_Y, SwarfEvent } from "../contract";
import { DRIVER_Y } from "../driver";
import { clamp, length } from "../geometry";
import { GIRDER_TOP, grindGirders } from "../girders";
import { FASTENER_HALF_HEIGHT } from "../shapes";
import { ENTRY_TICKS, entryPoint, entryTickOf } from "./entry";
import { MIDDLE_X, placeOf } from "./formation";
import { dropCurl } from "./hazards";
import { committedY, flightSpeed, swoopsDropCurls } from "./heat";
import { addMember, hasFreeSlot, outlineOf, removeMember, standUpright } from "./members";
import { Activity, Arcade, Member } from "./state";
import { Flight, isMachinePart, traitsOf } from "./traits";

/** A member is this far off the tube when it wraps from the bottom to the top. */
const OFFSTAGE: f32 = 24;
const WALL: f32 = 16;
/** Beats the fastest place, so a member always gets home. */
const HOMING_SPEED: f32 = 5;

/** A swoop turns by this share of its speed in a tick. */
const SWOOP_PULL: f32 = 0.06;
const SWOOP_CURL_Y: f32 = 290;
/** A weave is a spring about its aim, with a period of about two seconds. */
const WEAVE_PULL: f32 = 0.0025;
const WEAVE_REACH: f32 = 4;
/** A drill hovers at this height. It follows the driver, then holds still as a warning. */
const POISE_Y: f32 = 330;
const POISE_TICK = 70;
const PLUNGE_TICK = 110;
const PLUNGE_FACTOR: f32 = 2.6;
/** A bounce rises about 200 units, which leaves time to run under it. */
const GRAVITY: f32 = 0.085;
const REBOUND: f32 = 5.8;
const BOUNCES = 2;

export function flightOf(member: Member): Flight {
  const flight = traitsOf(member.piece).flight;
  return flight === Flight.none ? Flight.swoop : flight;
}

export function sendOut(game: Arcade, slot: i32): void {
  const member = game.member(slot);
  const body = game.targets.at(slot);
  const outward = copysign<f32>(1, body.x - MIDDLE_X);
  const flight = flightOf(member);
  member.begin(Activity.attacking);
  member.aim = game.driver.x;
  member.bounces = 0;
  member.vx = flight === Flight.bounce ? copysign<f32>(1.3, member.aim - body.x) : 2 * outward;
  member.vy = -2;
}

/** Adds a fastener that attacks at once, and is gone if it misses. */
export function setLoose(game: Arcade, piece: Piece, x: f32, y: f32, side: f32): void {
  if (!hasFreeSlot(game)) return;
  const slot = addMember(game, piece, -1, 0);
  standUpright(game, slot, x, y);
  sendOut(game, slot);
  game.member(slot).vx = 2 * side;
}

export function recall(game: Arcade, slot: i32): void {
  const member = game.member(slot);
  if (member.isLoose) removeMember(game, slot);
  else member.begin(Activity.homing);
}

export function moveMember(game: Arcade, slot: i32): void {
  const member = game.member(slot);
  member.ticks++;
  if (member.activity === Activity.settled) {
    const place = placeOf(game, slot, game.clock);
    standUpright(game, slot, place.x, place.y);
  } else if (member.activity === Activity.attacking) {
    attack(game, slot);
  } else if (member.activity === Activity.homing) {
    flyHome(game, slot);
  } else if (member.activity === Activity.entering) {
    const point = entryPoint(game, slot);
    standUpright(game, slot, point.x, point.y);
    if (member.ticks === ENTRY_TICKS) member.begin(Activity.settled);
  } else if (game.waveTicks >= entryTickOf(game, slot)) {
    member.begin(Activity.entering);
  }
  const body = game.targets.at(slot);
  if (!body.present || body.y + FASTENER_HALF_HEIGHT < GIRDER_TOP) return;
  if (grindGirders(game, body.x, body.y, 8, FASTENER_HALF_HEIGHT)) {
    emit(SwarfEvent.grind, body.x, body.y);
  }
}

function attack(game: Arcade, slot: i32): void {
  const member = game.member(slot);
  const body = game.targets.at(slot);
  const flight = flightOf(member);
  if (flight === Flight.swoop) swoop(game, member, body.x, body.y);
  else if (flight === Flight.weave) weave(game, member, body.x);
  else if (flight === Flight.drill) drill(game, member, body.x, body.y);
  else bounce(member, body.x, body.y);
  if (abs(body.x - MIDDLE_X) > MIDDLE_X - WALL) member.vx = copysign(member.vx, MIDDLE_X - body.x);

  const x = body.x + member.vx;
  const y = body.y + member.vy;
  if (flight === Flight.swoop) {
    const speed = max<f32>(length(member.vx, member.vy), 0.01);
    body.place(outlineOf(game, member), x, y, member.vy / speed, -member.vx / speed);
  } else {
    standUpright(game, slot, x, y);
  }
  if (isMachinePart(member.piece)) {
    if (y > DRIVER_Y + 8 || member.bounces === BOUNCES) recall(game, slot);
  } else if (y > f32(TUBE_HEIGHT) + OFFSTAGE) {
    standUpright(game, slot, clamp(x, WALL, f32(TUBE_WIDTH) - WALL), -OFFSTAGE);
    recall(game, slot);
  }
}

function swoop(game: Arcade, member: Member, x: f32, y: f32): void {
  if (y > committedY(game) && member.vy > 1) return;
  const speed = flightSpeed(game);
  const dx = game.driver.x - x;
  // Its goal is always well below it, so one that sets out low still leaves by the bottom.
  const dy = max<f32>(DRIVER_Y - y, 100);
  const pull = (SWOOP_PULL * speed) / length(dx, dy);
  const vx = member.vx + dx * pull;
  const vy = member.vy + dy * pull;
  const scale = min<f32>(speed / max<f32>(length(vx, vy), 0.01), 1.04);
  member.vx = vx * scale;
  member.vy = vy * scale;
  const isAtCurlHeight = y < SWOOP_CURL_Y && y + member.vy >= SWOOP_CURL_Y;
  if (isAtCurlHeight && swoopsDropCurls(game) && !member.isLoose) dropCurl(game, x, y);
}

function weave(game: Arcade, member: Member, x: f32): void {
  member.vx = clamp(member.vx + (member.aim - x) * WEAVE_PULL, -WEAVE_REACH, WEAVE_REACH);
  member.vy = min(member.vy + 0.15, 0.65 * flightSpeed(game));
}

function drill(game: Arcade, member: Member, x: f32, y: f32): void {
  if (member.ticks < POISE_TICK) {
    member.vx = clamp((game.driver.x - x) * 0.08, -5, 5);
    member.vy = clamp((POISE_Y - y) * 0.06, -4, 4);
  } else if (member.ticks < PLUNGE_TICK) {
    if (member.ticks === POISE_TICK) emit(SwarfEvent.poise, x, y);
    member.vx = member.ticks & 2 ? 1 : -1;
    member.vy = -0.3;
  } else {
    member.vx = 0;
    member.vy = PLUNGE_FACTOR * flightSpeed(game);
  }
}

function bounce(member: Member, x: f32, y: f32): void {
  member.vy += GRAVITY;
  if (y < DRIVER_Y || member.vy < 0 || member.bounces === BOUNCES) return;
  // After its last bounce it falls through the rail.
  if (++member.bounces < BOUNCES) member.vy = -REBOUND;
  emit(SwarfEvent.bounce, x, f32(RAIL_Y));
}

function flyHome(game: Arcade, slot: i32): void {
  const body = game.targets.at(slot);
  const place = placeOf(game, slot, game.clock);
  const dx = place.x - body.x;
  const dy = place.y - body.y;
  const share = min<f32>(HOMING_SPEED / max<f32>(length(dx, dy), 0.01), 1);
  standUpright(game, slot, body.x + dx * share, body.y + dy * share);
  if (share === 1) game.member(slot).begin(Activity.settled);
}
