import { Button, HitField } from "../../core/contract";
import { emit } from "../../core/output";
import { sweepBodies } from "../../physics/kernels/hits";
import { SPANNER } from "./base";
import { LINE_Y, SwarfEvent } from "./contract";
import { pointsFor, removeFastener, slotsOver } from "./formation";
import { chipGirder, sweepGirders } from "./girders";
import { CLEAR } from "./plating";
import { PIN_LENGTH } from "./shapes";
import { knockSpanner } from "./spanner";
import { Swarf } from "./state";

/** Crosses the tube in under a second, so a miss costs time but not the wave. */
const PIN_SPEED: f32 = 10;
export const CEILING: f32 = 10;
/** A diver is worth this many times its points. */
export const DIVER_FACTOR = 2;

export function flyPin(game: Swarf): void {
  if (!game.pinFlying) {
    if (!game.held(Button.fire)) return;
    game.pinFlying = true;
    game.pinX = game.driver.x;
    game.pinY = f32(LINE_Y);
    emit(SwarfEvent.shot, game.pinX, game.pinY);
  }
  // The sweep starts at the old tail, so a line that moves sideways into the pin is hit too.
  const fromY = game.pinY + PIN_LENGTH;
  game.pinY -= PIN_SPEED;
  const inTheWay = slotsOver(game, game.pinX, game.pinY) | (u64(1) << u64(SPANNER));
  const hit = sweepBodies(game.targets, inTheWay, game.pinX, fromY, game.pinX, game.pinY);
  const target = i32(hit[HitField.body]);
  const targetY = target < 0 ? CLEAR : fromY + (game.pinY - fromY) * hit[HitField.along];
  const girderY = sweepGirders(game, game.pinX, fromY, game.pinY);

  if (girderY > targetY) chipGirder(game, game.pinX, girderY);
  else if (target === SPANNER) knockSpanner(game);
  else if (target >= 0) knockFastener(game, target);
  else if (game.pinY <= CEILING) emit(SwarfEvent.miss, game.pinX, CEILING);
  else return;
  game.pinFlying = false;
}

function knockFastener(game: Swarf, slot: i32): void {
  const body = game.targets.at(slot);
  const diving = game.dive.has(slot);
  const points = pointsFor(slot) * (diving ? DIVER_FACTOR : 1);
  game.score += points;
  emit(diving ? SwarfEvent.intercept : SwarfEvent.knock, body.x, body.y, points);
  removeFastener(game, slot);
}
