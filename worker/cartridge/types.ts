// A cartridge: somebody's game, as one value. docs/cartridges.md is the guide.

import type { CartridgeInfo } from "../../common/cartridge/types.ts";
import type { Colour } from "../../common/drawing/hues.ts";
import type { Text } from "../../common/drawing/recording.ts";
import type { DrawingTube } from "../../common/drawing/types.ts";
import type { Input } from "../../common/engine/types.ts";
import type { World, WorldOptions, WorldStep } from "../kernels/world/types.ts";

/** The case recycles each result of `step` when the next tick has ended, so copy what must last. */
export interface PlayWorld extends Omit<World, "close"> {
  /** What `step` last returned. */
  readonly latest: WorldStep;
}

/** What `draw` and `pilot` may use. Nothing here changes the game. */
export interface PlayView {
  /** Only for a cartridge that has `world` options. */
  readonly world: Omit<PlayWorld, "step" | "restore">;
  /** The ticks played, counting this one. */
  readonly tick: number;
  readonly score: number;
  readonly lives: number;
  /** From 1. */
  readonly level: number;
  /** From 0 up to 1, by the game's seed. `draw` and `pilot` get numbers apart from the rules'. */
  random(): number;
}

/** What `start` and `tick` may use. */
export interface Play extends PlayView {
  readonly world: PlayWorld;
  /** The buttons that went down on this tick. */
  readonly pressed: Readonly<Omit<Input, "x">>;
  /**
   * Where a piece at `x` goes on this tick: to the pointer, or by `speed` under a key. It stays
   * `margin` away from both sides of the tube.
   */
  steer(x: number, speed: number, margin?: number): number;
  /** Takes a whole number, which may be negative. The score stays from 0 to 2,000,000,000. */
  addScore(points: number): void;
  addLife(): void;
  /** The game ends with the tick in which the last life goes. */
  loseLife(): void;
  nextLevel(): void;
  /** Ends the game with this tick. */
  end(outcome?: { won?: boolean }): void;
  /** Plays one of the cartridge's `sounds`, this many semitones higher. */
  sound(name: string, semitones?: number): void;
  burst(x: number, y: number, radius?: number, colour?: Colour): void;
  shake(): void;
  /** Writes across the tube for a moment, and on the status line that a screen reader hears. */
  say(text: Text): void;
}

export type CartridgeTube = DrawingTube<Text>;

export interface Cartridge<State = unknown, Name extends string = string> extends CartridgeInfo {
  name: Name;
  world?: WorldOptions;
  /** Returns the game's state, as plain data. All that changes in play belongs in it. */
  start(play: Play): State;
  /** Called sixty times a second. */
  tick(state: State, input: Input, play: Play): void;
  /** Draws the whole picture, 480 by 600, and changes nothing. */
  draw(state: State, tube: CartridgeTube, play: PlayView): void;
  /** The input that the demo gives next. It changes nothing. */
  pilot?(state: State, play: PlayView): Input;
}

/** Its functions are methods, so a cartridge of any state fits. */
export type AnyCartridge = Cartridge<unknown>;

/** The engine's types for each of a union of cartridges. */
export type TypesOfCartridge<Each> =
  Each extends Cartridge<infer State, infer Name>
    ? {
        name: Name;
        settings: object;
        state: State & object;
        event: "sound" | "burst" | "shake" | "say" | "won";
        save: never;
      }
    : never;
