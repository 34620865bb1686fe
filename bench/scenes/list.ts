import { erosion, erosionGirder } from "./erosion.ts";
import { hitsNear, hitsRandom } from "./hits.ts";
import type { Scene } from "./scene.ts";

export const SCENES: readonly Scene[] = [hitsRandom, hitsNear, erosion, erosionGirder];
