// What every entry that defines the element exports.

export { ArcadeError, type ErrorCode } from "../../common/base/errors.ts";
export type { KeyMap } from "../input/keyboard.ts";
export { FINISHES, type Finish, type Volume } from "../kit/finishes.ts";
export type { ArcadeStatus, Hooks } from "../play/hooks.ts";
export type { Arcade } from "./arcade.ts";
export type { PhosphorArcade } from "./element.ts";
export { mount } from "./mount.ts";
export type { Options } from "./options.ts";
export type { Strings } from "./strings.ts";
