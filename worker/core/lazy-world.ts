import { lazily } from "../../common/base/lazily.ts";
import type { CoreSource } from "./choose.ts";

/** The world's core, in a chunk of its own. A page whose cartridge has a worker never fetches it. */
export const lazyWorldCore: CoreSource = async (simd) =>
  (await lazily("the world", () => import("./world.ts"))).worldCore(simd);
