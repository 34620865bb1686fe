import { CheckedBalls } from "./checked/balls.ts";
import { CheckedHits } from "./checked/hits.ts";
import { CheckedPlate } from "./checked/plate.ts";
import type { KernelClasses } from "./list.ts";
import { CheckedWorld } from "./world/checked.ts";

export const KERNEL_CLASSES: Required<KernelClasses> = {
  createWorld: CheckedWorld,
  createBalls: CheckedBalls,
  createHits: CheckedHits,
  createPlate: CheckedPlate,
};
