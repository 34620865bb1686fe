import { Core } from "../../../worker/core/core.ts";
import { wholeCore } from "../../../worker/core/whole.ts";

export { BallGrid } from "../../../worker/kernels/balls.ts";
export { HitScene } from "../../../worker/kernels/hits.ts";
export { Plate } from "../../../worker/kernels/plate.ts";

export const loadCore = async ({ simd }) => Core.load(await wholeCore(simd));
