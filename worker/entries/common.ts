// What both `phosphor-arcade/engine` and `phosphor-arcade/worker` export.

import type { VerifyOptions as OptionsOf } from "../../common/engine/types.ts";
import type { Games } from "../../common/games/list.ts";
import type { Engine as EngineOf } from "../engine/types.ts";

export {
  FIGURE_SIZE,
  FigureField,
  LINE_SIZE,
  LineField,
  TICKS_PER_SECOND,
  TUBE_HEIGHT,
  TUBE_WIDTH,
} from "../../assembly/core/contract.ts";
export { BlockbusterGauge } from "../../assembly/games/blockbuster/contract.ts";
export { BousculeGauge } from "../../assembly/games/bouscule/contract.ts";
export { ShotblastGauge } from "../../assembly/games/shotblast/contract.ts";
export { SwarfGauge } from "../../assembly/games/swarf/contract.ts";
export { ArcadeError, type ErrorCode } from "../../common/base/errors.ts";
export { TickClock } from "../../common/engine/clock.ts";
export type {
  AdvanceOptions,
  Bookmark,
  Claim,
  Frame,
  Input,
  Outline,
  Status,
} from "../../common/engine/types.ts";
export type { BlockbusterSave } from "../../common/games/blockbuster/setup.ts";
export type { Stage } from "../../common/games/blockbuster/stage.ts";
export type { BlockbusterState } from "../../common/games/blockbuster/types.ts";
export type { Board } from "../../common/games/bouscule/board.ts";
export type { BousculeSave } from "../../common/games/bouscule/setup.ts";
export type { BousculeState } from "../../common/games/bouscule/types.ts";
export { readClaim as readReplay } from "../../common/games/claim.ts";
export { GAME_NAMES, type GameName } from "../../common/games/list.ts";
export type { Picture } from "../../common/games/shotblast/picture.ts";
export type { ShotblastState } from "../../common/games/shotblast/types.ts";
export type { SwarfState } from "../../common/games/swarf/types.ts";
export type * from "../../common/games/types.ts";
export type { EngineOptions } from "../core/choose.ts";

export type Engine = EngineOf<Games>;
export type VerifyOptions = OptionsOf<Games>;
