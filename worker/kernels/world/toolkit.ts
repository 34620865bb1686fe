// What a game on the world needs besides the world itself. None of it loads a core, so every entry
// that offers a world exports all of it.

export { BALL_SIZE, BallField, SWEEP_SIZE, SweepField } from "../../../assembly/core/contract.ts";
export {
  CAST_SIZE,
  CastField,
  POSE_SIZE,
  PoseField,
  TOUCH_SIZE,
  TouchField,
  TouchKind,
  UNBREAKABLE,
} from "../../../assembly/physics/world/contract.ts";
export { type Random, random } from "../../../common/base/random.ts";
export { atan2, cos, hypot, sin } from "../../../common/base/trigonometry.ts";
export { arc, path, ring } from "../../../common/drawing/paths.ts";
export { WORLD_LIMITS } from "./limits.ts";
export * from "./readers.ts";
export type * from "./types.ts";
