// All that the engine knows of a game's rules. Ours run in the core, and a cartridge's in JavaScript.

import type { HashWords } from "../../common/base/hash.ts";
import type { SetupRules } from "../../common/engine/definition.ts";
import type { Frame, GameEvent, Outline, SettledSetup, Status } from "../../common/engine/types.ts";
import type { Core } from "../core/core.ts";

export interface Playable extends SetupRules {
  start(core: Core, setup: SettledSetup): Simulation;
  outlines(core: Core): Outline[];
}

/** One game in motion. An input is the word that a replay stores. */
export interface Simulation {
  /** Returns false, and changes nothing, once the game is over. A tick that throws is its last. */
  step(input: number): boolean;
  /** The input that the pilot gives next. */
  pilot(): number;
  status(): Status;
  hash(): HashWords;
  /** Adds the events of the last step, which played `tick`. */
  readEvents(tick: number, into: GameEvent[]): void;
  frame(tick: number, spare?: ArrayBufferLike): Frame;
  inspect(): object;
  /** Returns nothing in a game that has no saves. */
  save?(): object | undefined;
  /** For a game that is slow to play again: a few bytes that hold its state at an earlier tick. */
  bookmark?(): { tick: number; state: number[] } | undefined;
  /** Returns false, and changes nothing, if the bytes are not a bookmark of that tick. */
  skipTo?(tick: number, state: number[]): boolean;
  close(): void;
}
