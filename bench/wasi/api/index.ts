// What the scenes use of `phosphor-arcade/engine`, with no checks, straight on the core.
// `bench/scenes/portable/types.d.ts` has the same names for TypeScript.

import * as engine from "./engine";
import * as kernels from "./kernels";
import * as types from "./types";
import * as world from "./world";

/** The namespace merges with this, and so needs no import either. */
@global
export class Api {}

export namespace Api {
  export type Engine = engine.Engine;
  export type GameName = string;
  export type World = world.World;
  export type WorldOptions = types.WorldOptions;
  export type WorldStep = world.WorldStep;
  export type Edits = types.Edits;
  export type CastOptions = types.CastOptions;
  export type BodyOutline = Object;
  export type BallKind = types.BallKind;
  export type Body = types.Body;
  export type MovingBody = types.Body;
  export type Move = types.Move;
  export type Carve = types.Carve;
  export type BallKernel = kernels.BallKernel;
  export type BallStep = kernels.BallStep;
  export type HitKernel = kernels.HitKernel;
  export type PlateKernel = kernels.PlateKernel;
}
