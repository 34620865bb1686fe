import { PLAYER_FIGURE } from "../../core/contract";
import { Outline } from "../../core/outline";
import { drawOutline } from "../../core/output";
import { Body } from "../../physics/kernels/bodies";
import { SPANNER } from "./base";
import { POSES, SwarfShape } from "./contract";
import { drawGirders } from "./girders";
import { SHAPES } from "./shapes";
import { CURLS, Swarf } from "./state";

const PIN_FIGURE = PLAYER_FIGURE + 1;
const FIRST_CURL_FIGURE = PIN_FIGURE + 1;
const FIRST_TARGET_FIGURE = FIRST_CURL_FIGURE + CURLS;
/** A curl twists by a pose each time that it falls this far. */
const FALL_PER_POSE: f32 = 12;

export function drawSwarf(game: Swarf): void {
  drawGirders(game);
  drawBody(PLAYER_FIGURE, game.driver);
  if (game.pinFlying) {
    drawOutline(PIN_FIGURE, SHAPES[SwarfShape.pin], game.pinX, game.pinY, 1, 0, true);
  }
  for (let index = 0; index < CURLS; index++) {
    const curl = game.curl(index);
    if (!curl.falling) continue;
    drawOutline(FIRST_CURL_FIGURE + index, curlAt(curl.y), curl.x, curl.y);
  }
  for (let slot = 0; slot <= SPANNER; slot++) {
    drawBody(FIRST_TARGET_FIGURE + slot, game.targets.at(slot), game.dive.has(slot));
  }
}

export function curlAt(y: f32): Outline {
  return SHAPES[SwarfShape.curl0 + (i32(y / FALL_PER_POSE) % POSES)];
}

export function drawBody(id: i32, body: Body, bright: bool = false): void {
  if (body.present) drawOutline(id, body.outline, body.x, body.y, body.cos, body.sin, bright);
}
