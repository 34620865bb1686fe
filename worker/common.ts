// What both `phosphor-arcade/engine` and `phosphor-arcade/worker` export.

export {
  FIGURE_SIZE,
  FigureField,
  LINE_SIZE,
  LineField,
  TICKS_PER_SECOND,
  TUBE_HEIGHT,
  TUBE_WIDTH,
} from "../assembly/contract.ts";
export { TickClock } from "./engine/clock.ts";
export { GAME_NAMES, type GameName } from "./engine/games/list.ts";
export type { SwarfState } from "./engine/games/swarf.ts";
export type * from "./engine/types.ts";
export { ArcadeError, type ErrorCode } from "./errors.ts";
export type { EngineOptions } from "./wasm/choose.ts";
