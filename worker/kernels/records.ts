// The layouts and limits of the kernels' public API.

import { MAX_PLATE_COLUMNS } from "../../assembly/core/contract.ts";

export {
  CONTACT_SIZE,
  Contact,
  ContactField,
  HIT_SIZE,
  HitField,
  RUN_SIZE,
  RunField,
  WEAR_SIZE,
  WearField,
  WearKind,
} from "../../assembly/core/contract.ts";

export * from "./world/toolkit.ts";

/** What a byte of a grid holds. */
export enum Cell {
  empty,
  /** With `tunnelling`, a ball can run along the seam between two rows of these. */
  brick,
  /** It fills its cell in any case. */
  wall,
  /** A ball that enters it is reported, and goes on. */
  passable,
}

/** The f32 fields of a body: an outline, turned about its origin and then moved. */
export enum BodyField {
  outline,
  x,
  y,
  cos,
  sin,
}
export const BODY_SIZE = 5;

/** Within these, no call takes more than seconds. */
export const KERNEL_LIMITS = {
  /** Columns or rows of a grid, and both multiplied. */
  gridSide: 4096,
  gridCells: 1_048_576,
  balls: 65_536,
  /** On each axis, in cells a tick. */
  ballSpeed: 64,
  /** The most that one `step` could give, were every ball boxed in. */
  contacts: 8_388_608,
  outlines: 1024,
  /** In one outline. */
  segments: 4096,
  bodies: 65_536,
  /** Sweeps or pairs in one call. */
  queries: 65_536,
  /** Of a line against a line, in one call: a few seconds' work. */
  lineTests: 4_294_967_296,
  /** Either side of 0, for outlines, bodies and sweeps. */
  coordinate: 1_000_000,
  plateColumns: MAX_PLATE_COLUMNS,
  plateRows: 4096,
  /** In one call. */
  wearSteps: 4096,
} as const;
