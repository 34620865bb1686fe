/// <reference path="./packed.d.ts" />

import withSimd from "../../build/cores/world/packed-simd.json";
import { lazily } from "../../common/base/lazily.ts";
import type { CoreSource } from "./choose.ts";
import { unpackCore } from "./unpack.ts";

const withoutSimd = () => import("../../build/cores/world/packed-baseline.json");

/** As `worldCore`, but the baseline build is in a chunk of its own, which few devices ever fetch. */
export const worldCoreApart: CoreSource = async (simd) =>
  unpackCore(simd ? withSimd : (await lazily("the world", withoutSimd)).default, simd);
