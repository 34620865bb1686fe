// What both `phosphor-arcade/engine` and `phosphor-arcade/worker` export.

export { BlockbusterGauge } from "../assembly/blockbuster/contract.ts";
export { BousculeGauge } from "../assembly/bouscule/contract.ts";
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
export type { BlockbusterState } from "./engine/games/blockbuster.ts";
export type { BlockbusterSave } from "./engine/games/blockbuster-setup.ts";
export type { BousculeState } from "./engine/games/bouscule.ts";
export type { BousculeSave } from "./engine/games/bouscule-setup.ts";
export { GAME_NAMES, type GameName } from "./engine/games/list.ts";
export type { SwarfState } from "./engine/games/swarf.ts";
export type * from "./engine/types.ts";
export { ArcadeError, type ErrorCode } from "./errors.ts";
export type { Board } from "./formats/board.ts";
export type { Stage } from "./formats/stage.ts";
export type { EngineOptions } from "./wasm/choose.ts";
