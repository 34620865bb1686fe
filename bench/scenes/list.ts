import { BALL_SCENES } from "./balls.ts";
import { BRICK_SCENES } from "./bricks.ts";
import { CRATER_SCENE } from "./craters.ts";
import { EROSION_SCENES } from "./erosion.ts";
import { GAME_SCENES } from "./games.ts";
import { HIT_SCENES } from "./hits.ts";
import { MEDLEY_SCENE } from "./medley.ts";
import { ROCK_SCENE } from "./rocks.ts";
import type { Scene } from "./scene.ts";

export const SCENES: readonly Scene[] = [
  ...BRICK_SCENES,
  ROCK_SCENE,
  CRATER_SCENE,
  MEDLEY_SCENE,
  ...BALL_SCENES,
  ...HIT_SCENES,
  ...EROSION_SCENES,
  ...GAME_SCENES,
];
