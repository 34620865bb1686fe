// Curls, which fall straight, and sparks, which are thrown.

import { emit } from "../../../core/output";
import { MISS } from "../../../physics/kernels/crossing";
import { sweepBody } from "../../../physics/kernels/hits";
import { LINE_Y, RAIL_Y, SwarfEvent, SwarfShape } from "../contract";
import { DRIVER_Y } from "../driver";
import { clamp, length } from "../geometry";
import { chipGirder, sweepGirders } from "../girders";
import { CLEAR } from "../plating";
import { MIDDLE_X } from "./formation";
import { hazardSpeed } from "./heat";
import { pay } from "./score";
import { Arcade, HAZARDS } from "./state";

/** Nothing is thrown from below this, where it could not be dodged. */
const POINT_BLANK_Y: f32 = 430;
/** How far a hazard reaches ahead of its middle, and behind. */
const HALF_LENGTH: f32 = 6;
/** Slopes are across for each unit down. A fan's sparks leave room for the driver between them. */
const FAN_SLOPE: f32 = 0.3;
const STEEPEST_AIM: f32 = 0.8;
/** A hazard that lands this near the driver's middle is a graze. Its base reaches 15. */
const GRAZE_REACH: f32 = 30;
const GRAZE_POINTS = 20;
/** A spark is gone when it is this far past the side of the tube. */
const OFFSTAGE: f32 = 24;

export function dropCurl(game: Arcade, x: f32, y: f32): void {
  launch(game, SwarfShape.curl0, x, y, 0);
}

/** A fan whose middle is bound for the rail at `aim`. */
export function throwSparks(game: Arcade, x: f32, y: f32, aim: f32, count: i32): void {
  if (y > POINT_BLANK_Y) return;
  const slope = clamp((aim - x) / (DRIVER_Y - y), -STEEPEST_AIM, STEEPEST_AIM);
  for (let index = 0; index < count; index++) {
    launch(game, SwarfShape.spark, x, y, slope + FAN_SLOPE * (f32(index) - f32(count - 1) / 2));
  }
  emit(SwarfEvent.spit, x, y);
}

function launch(game: Arcade, shape: SwarfShape, x: f32, y: f32, slope: f32): void {
  if (y > POINT_BLANK_Y || game.hazards.inFlight === HAZARDS) return;
  const vy = hazardSpeed(game) / length(slope, 1);
  game.hazards.launch(shape, x, y, slope * vy, vy);
}

/** Moves them all. Returns whether one struck the driver. */
export function fallHazards(game: Arcade): bool {
  let struck = false;
  for (let index = 0; index < HAZARDS; index++) {
    const hazard = game.hazards.at(index);
    if (!hazard.flying) continue;
    const fromX = hazard.x;
    const fromY = hazard.y - HALF_LENGTH;
    hazard.x += hazard.vx;
    hazard.y += hazard.vy;
    const toY = hazard.y + HALF_LENGTH;
    const girderY = sweepGirders(game, hazard.x, fromY, toY);
    if (girderY !== CLEAR) {
      chipGirder(game, hazard.x, girderY);
    } else if (toY >= f32(LINE_Y) && sweepBody(game.driver, fromX, fromY, hazard.x, toY) !== MISS) {
      struck = true;
    } else if (toY >= f32(RAIL_Y)) {
      land(game, hazard.x);
    } else if (abs(hazard.x - MIDDLE_X) < MIDDLE_X + OFFSTAGE) {
      continue;
    }
    hazard.flying = false;
  }
  return struck;
}

function land(game: Arcade, x: f32): void {
  emit(SwarfEvent.splash, x, f32(RAIL_Y));
  if (abs(x - game.driver.x) > GRAZE_REACH) return;
  emit(SwarfEvent.graze, x, f32(LINE_Y), pay(game, GRAZE_POINTS));
}
