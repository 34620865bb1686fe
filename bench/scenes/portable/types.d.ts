// The files in this folder are TypeScript and AssemblyScript at once, so that the WASI program does
// the very work that the command and the page do. AssemblyScript has no closures, spreads or
// `import type`, and the WASI program frees nothing, so a scene uses its objects again on each call.

// AssemblyScript's names for numbers. `as i32` does nothing in TypeScript, so it is only used on a
// number that is already whole.
type i32 = number;
type f32 = number;
type f64 = number;

/** What the scenes use of `phosphor-arcade/engine`. `bench/wasi/api/` has the same for WASI. */
declare namespace Api {
  type Engine = import("../../../worker/entries/engine.ts").Engine;
  type GameName = import("../../../worker/entries/engine.ts").GameName;
  type World = ReturnType<Engine["createWorld"]>;
  type WorldOptions = Parameters<Engine["createWorld"]>[0];
  type WorldStep = ReturnType<World["step"]>;
  type Edits = NonNullable<Parameters<World["step"]>[1]>;
  type CastOptions = Exclude<Parameters<World["cast"]>[1], number | undefined>;
  type BodyOutline = NonNullable<WorldOptions["outlines"]>[number];
  type BallKind = NonNullable<WorldOptions["kinds"]>[number];
  type Body = NonNullable<Edits["bodies"]>[number];
  type MovingBody = Body & Required<Pick<Body, "angle" | "scale" | "vx" | "vy" | "spin">>;
  type Move = NonNullable<Edits["move"]>[number];
  type Carve = NonNullable<Edits["carve"]>[number];
  // Plain JavaScript stands in for these too.
  type BallKernel = Pick<ReturnType<Engine["createBalls"]>, "step">;
  type BallStep = ReturnType<BallKernel["step"]>;
  type HitKernel = Pick<ReturnType<Engine["createHits"]>, "sweep">;
  type PlateKernel = Pick<ReturnType<Engine["createPlate"]>, "fill" | "wear">;
}
