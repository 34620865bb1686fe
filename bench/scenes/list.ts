import { BALL_SCENES } from "./balls.ts";
import { erosion, erosionGirder } from "./erosion.ts";
import { hitsNear, hitsRandom } from "./hits.ts";
import type { Scene } from "./scene.ts";

export const SCENES: readonly Scene[] = [
  ...BALL_SCENES,
  hitsRandom,
  hitsNear,
  erosion,
  erosionGirder,
];
