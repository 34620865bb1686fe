// "phosphor-arcade": defines <phosphor-arcade>, and exports `mount`.

import { connect } from "../../worker/entries/worker.ts";
import { defineArcade } from "./define.ts";

export { ArcadeError, type ErrorCode } from "../../common/base/errors.ts";
export { GAME_NAMES, type GameName } from "../../common/games/list.ts";
export type { KeyMap } from "../input/keyboard.ts";
export { FINISHES, type Finish, type Volume } from "../kit/finishes.ts";
export type { ArcadeStatus, Hooks } from "../play/hooks.ts";
export type { Arcade } from "./arcade.ts";
export { mount } from "./define.ts";
export type { PhosphorArcade } from "./element.ts";
export type { Options } from "./options.ts";
export type { Strings } from "./strings.ts";

defineArcade({ connect });
