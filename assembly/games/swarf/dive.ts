// One fastener at a time loops out over the formation, swoops on the driver and, if it misses,
// comes round from the top to its place.

import { TUBE_HEIGHT, TUBE_WIDTH } from "../../core/contract";
import { emit } from "../../core/output";
import { POSES, SwarfEvent } from "./contract";
import { dropCurl } from "./curls";
import { diveSpeed, nextDiveWait } from "./difficulty";
import { DRIVER_Y } from "./driver";
import { endColumn, inColumn, outlineOf, placeFormation, slotX, slotY } from "./formation";
import { clamp, length } from "./geometry";
import { Flight, Swarf } from "./state";

/** How far the loop's control points lie out from and above the slot. */
const LOOP_OUT: f32 = 74;
const LOOP_UP: f32 = 62;
/** A curve stays inside its control points, so these margins keep the diver on the tube. */
const SIDE_MARGIN: f32 = 12;
const TOP_MARGIN: f32 = 20;
/** A diver is this far off the tube when it wraps from the bottom to the top. */
const OFFSTAGE: f32 = 20;
/** Early in the swoop its aim follows the driver at a third of the driver's speed. */
const TRACKING: f32 = 1.1;
const TRACKS_UNTIL: f32 = 0.65;
const CURL_AT: f32 = 0.5;
/** The share of the way that it turns toward its heading each tick. Must stay under a half. */
const TURN_RATE: f32 = 0.2;
/** Beats the fastest formation, so a diver always gets home. */
const HOMING_SPEED: f32 = 4.5;
const TICKS_PER_POSE = 5;

export function flyDiver(game: Swarf): void {
  const dive = game.dive;
  if (dive.flight === Flight.none) {
    if (--dive.wait <= 0) peelOff(game);
  } else if (dive.flight === Flight.homing) {
    flyHome(game);
  } else if (dive.flight === Flight.overshoot) {
    overshoot(game);
  } else {
    followCurve(game);
  }
}

export function recallDiver(game: Swarf): void {
  game.dive.flight = Flight.none;
  placeFormation(game);
}

function peelOff(game: Swarf): void {
  const dive = game.dive;
  const alive = game.formation.alive;
  const side = game.randomSign();
  dive.slot = i32(ctz(inColumn(alive, endColumn(alive, side))));
  dive.flight = Flight.loop;
  dive.progress = 0;
  dive.curlDropped = false;
  dive.wait = nextDiveWait(game);

  const x = slotX(game, dive.slot);
  const y = slotY(game, dive.slot);
  const out = onTube(x + f32(side) * LOOP_OUT);
  const top = max(min(y, slotY(game, i32(ctz(alive)))) - LOOP_UP, TOP_MARGIN);
  dive.pathX.set(x, out, out, onTube(x - f32(side) * LOOP_OUT * 0.4));
  dive.pathY.set(y, y, top, top);
  emit(SwarfEvent.dive, x, y);
}

function beginSwoop(game: Swarf): void {
  const dive = game.dive;
  const x = dive.pathX.to;
  const y = dive.pathY.to;
  const onward = copysign<f32>(1, x - dive.pathX.trail);
  const aim = game.driver.x;
  dive.flight = Flight.swoop;
  dive.progress = 0;
  dive.pathX.set(x, onTube(x + onward * 150), onTube(aim + onward * 50), aim);
  dive.pathY.set(y, y, y + (DRIVER_Y - y) * 0.55, DRIVER_Y);
}

function followCurve(game: Swarf): void {
  const dive = game.dive;
  const pathX = dive.pathX;
  const pathY = dive.pathY;
  const swooping = dive.flight === Flight.swoop;
  if (swooping && dive.progress < TRACKS_UNTIL) {
    pathX.to += max(-TRACKING, min(game.driver.x - pathX.to, TRACKING));
  }
  // Dividing by the slope evens out the speed; the floor carries it through a cusp.
  const slope = max<f32>(length(pathX.slopeAt(dive.progress), pathY.slopeAt(dive.progress)), 80);
  dive.progress = min<f32>(dive.progress + diveSpeed(game) / slope, 1);
  const x = pathX.at(dive.progress);
  const y = pathY.at(dive.progress);
  moveDiver(game, x, y);

  if (swooping && !dive.curlDropped && dive.progress >= CURL_AT) {
    dive.curlDropped = true;
    dropCurl(game, x, y);
  }
  if (dive.progress < 1) return;
  if (swooping) dive.flight = Flight.overshoot;
  else beginSwoop(game);
}

function overshoot(game: Swarf): void {
  const dive = game.dive;
  const body = game.targets.at(dive.slot);
  const dx = dive.pathX.slopeAt(1);
  const dy = dive.pathY.slopeAt(1);
  const scale = diveSpeed(game) / length(dx, dy);
  moveDiver(game, body.x + dx * scale, body.y + dy * scale);
  if (body.y < f32(TUBE_HEIGHT) + OFFSTAGE) return;
  dive.flight = Flight.homing;
  body.place(body.outline, slotX(game, dive.slot), -OFFSTAGE);
}

function flyHome(game: Swarf): void {
  const body = game.targets.at(game.dive.slot);
  const dx = slotX(game, game.dive.slot) - body.x;
  const dy = slotY(game, game.dive.slot) - body.y;
  const distance = length(dx, dy);
  if (distance <= HOMING_SPEED) {
    recallDiver(game);
  } else {
    const scale = HOMING_SPEED / distance;
    moveDiver(game, body.x + dx * scale, body.y + dy * scale);
  }
}

/** Moves the diver, and turns it a little so that its foot leads. */
function moveDiver(game: Swarf, x: f32, y: f32): void {
  const body = game.targets.at(game.dive.slot);
  const dx = x - body.x;
  const dy = y - body.y;
  const pull = TURN_RATE / max<f32>(length(dx, dy), 0.01);
  const cos = body.cos * (1 - TURN_RATE) + dy * pull;
  const sin = body.sin * (1 - TURN_RATE) - dx * pull;
  const size = length(cos, sin);
  const outline = outlineOf(game.dive.slot, (game.tick / TICKS_PER_POSE) % POSES);
  body.place(outline, x, y, cos / size, sin / size);
}

function onTube(x: f32): f32 {
  return clamp(x, SIDE_MARGIN, f32(TUBE_WIDTH) - SIDE_MARGIN);
}
