// What each tier after the first adds: shutters, an extractor, and a ladle.

import { Pointer } from "../../core/arrays";
import { TUBE_WIDTH } from "../../core/contract";
import { TouchField, TouchKind } from "../../physics/world/contract";
import { removeWorldBalls } from "../../physics/world/edits";
import { ShotblastShape, Tier } from "./contract";
import { addSlider, Part, turnBack } from "./parts";
import { Shotblast } from "./state";

const SHUTTER_Y = 462;
const SHUTTER_SPEED = 0.7;
const EXTRACTOR_Y = 497;
const EXTRACTOR_SPEED = 1.1;
const EXTRACTOR_SPIN = 0.12;
/** It takes nothing from a shot smaller than this, so it never costs a life by itself. */
const EXTRACTS_FROM = 100;
const MOST_EXTRACTED = 256;
export const LADLE_Y: f32 = 14;
const LADLE_SPEED = 1.6;

const EXTRACTED = new StaticArray<i32>(MOST_EXTRACTED);

export function putObstacles(game: Shotblast): void {
  if (game.tier >= Tier.foundry) {
    // They move as one, half the tube apart.
    addSlider(game, Part.leftShutter, ShotblastShape.shutter, 120, SHUTTER_Y, SHUTTER_SPEED, 0);
    addSlider(game, Part.rightShutter, ShotblastShape.shutter, 360, SHUTTER_Y, SHUTTER_SPEED, 0);
  }
  if (game.tier >= Tier.forge) {
    addSlider(
      game,
      Part.extractor,
      ShotblastShape.extractor,
      400,
      EXTRACTOR_Y,
      -EXTRACTOR_SPEED,
      EXTRACTOR_SPIN,
    );
  }
  if (game.tier >= Tier.furnace) {
    addSlider(game, Part.ladle, ShotblastShape.ladle, TUBE_WIDTH / 2, LADLE_Y, 0, 0);
  }
}

export function steerObstacles(game: Shotblast): void {
  if (game.tier === Tier.bench) return;
  turnBack(game, Part.leftShutter, 0, TUBE_WIDTH / 2);
  turnBack(game, Part.rightShutter, TUBE_WIDTH / 2, TUBE_WIDTH);
  turnBack(game, Part.extractor);
  const ladle = game.world.bodies.find(Part.ladle);
  if (ladle) ladle.vx = max(-LADLE_SPEED, min(f64(game.paddleX) - ladle.to.x, LADLE_SPEED));
}

/** The ladle follows the paddle, and all slag falls from it. Gives -1 in a tier that has none. */
export function ladleX(game: Shotblast): f32 {
  const ladle = game.world.bodies.find(Part.ladle);
  return ladle ? f32(ladle.to.x) : -1;
}

/** Takes away the balls that met the extractor in this tick. */
export function extractShot(game: Shotblast): void {
  if (game.tier < Tier.forge || game.shot < EXTRACTS_FROM) return;
  const touches = game.world.touches;
  const most = min(MOST_EXTRACTED, game.shot / 2);
  let count = 0;
  for (let index = 0; index < touches.count && count < most; index++) {
    const touch = changetype<Pointer<f32>>(touches.at(index));
    const isBall = i32(touch[TouchField.kind]) === TouchKind.ball;
    if (isBall && i32(touch[TouchField.other]) === Part.extractor) {
      EXTRACTED[count++] = i32(touch[TouchField.one]);
    }
  }
  if (count > 0) removeWorldBalls(game.world, changetype<usize>(EXTRACTED), count);
}
