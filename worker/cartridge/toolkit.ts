// All of "phosphor-arcade/game" that loads no core.

import { checkCartridge } from "../../common/cartridge/check.ts";
import type { Cartridge } from "./types.ts";

export { TICKS_PER_SECOND, TUBE_HEIGHT, TUBE_WIDTH } from "../../assembly/core/contract.ts";
export { ArcadeError, type ErrorCode } from "../../common/base/errors.ts";
export type { CartridgeControls, Note } from "../../common/cartridge/types.ts";
export { type Colour, HUES, type Hue } from "../../common/drawing/hues.ts";
export * from "../../common/drawing/paths.ts";
export type { Text } from "../../common/drawing/recording.ts";
export type { DotStyle, Grid, Pose, Segments } from "../../common/drawing/types.ts";
export type { Input } from "../../common/engine/types.ts";
export * from "../kernels/world/toolkit.ts";
export type { Cartridge, CartridgeTube, Play, PlayView, PlayWorld } from "./types.ts";

/** Checks a cartridge, and returns it. */
export function defineGame<State, const Name extends string = string>(
  cartridge: Cartridge<State, Name>,
): Cartridge<State, Name> {
  checkCartridge(cartridge);
  return cartridge;
}
