import { BUTTON_MASK } from "../../assembly/core/contract.ts";
import { ArcadeError, messageOf } from "../../common/base/errors.ts";
import type { HashWords } from "../../common/base/hash.ts";
import { setupRulesOf } from "../../common/engine/cartridge-setup.ts";
import { packInput, plainInput, unpackInput } from "../../common/engine/input.ts";
import type { Frame, GameEvent, Status } from "../../common/engine/types.ts";
import type { Core } from "../core/core.ts";
import type { Playable, Simulation } from "../engine/simulation.ts";
import { CheckedWorld } from "../kernels/world/checked.ts";
import type { WorldCore } from "../kernels/world/exports.ts";
import { createPlay, Standing } from "./play.ts";
import { Recorder } from "./recorder.ts";
import { copyState, hashState } from "./state.ts";
import type { Cartridge, Play } from "./types.ts";
import { RecyclingWorld } from "./world.ts";

/** The cartridge must have been checked. `onTick` is called before each tick of any of its games. */
export function cartridgeGame(cartridge: Cartridge, onTick?: () => void): Playable {
  return {
    ...setupRulesOf(cartridge),
    start: (core, { seed }) => new CartridgeSimulation(cartridge, core, seed, onTick),
    outlines: () => [],
  };
}

class CartridgeSimulation implements Simulation {
  readonly #cartridge: Cartridge;
  readonly #standing: Standing;
  readonly #world: RecyclingWorld | undefined;
  readonly #play: Play;
  readonly #state: unknown;
  readonly #recorder = new Recorder();
  readonly #onTick: (() => void) | undefined;
  #lastInput = 0;

  constructor(cartridge: Cartridge, core: Core, seed: number, onTick?: () => void) {
    const standing = new Standing(cartridge.lives ?? 1);
    this.#cartridge = cartridge;
    this.#standing = standing;
    this.#onTick = onTick;
    this.#world = worldOf(cartridge, core, standing);
    this.#play = createPlay(cartridge, seed, standing, this.#world?.forPlay);
    standing.report("start");
    standing.report("level", 1);
    try {
      this.#state = this.#run("start", () => cartridge.start(this.#play));
    } catch (error) {
      this.close();
      throw error;
    }
  }

  step(word: number): boolean {
    const standing = this.#standing;
    if (standing.isOver && standing.tick > 0) return false;
    this.#onTick?.();
    // What `start` reported goes out with the first tick.
    if (standing.tick++ > 0) standing.events.length = 0;
    standing.input = unpackInput(word);
    standing.pressed = unpackInput(word & ~this.#lastInput & BUTTON_MASK);
    this.#lastInput = word;
    this.#world?.retire();
    try {
      this.#run("tick", () => this.#cartridge.tick(this.#state, standing.input, this.#play));
    } catch (error) {
      standing.isOver = true;
      throw error;
    }
    standing.isOver ||= standing.lives === 0;
    if (standing.isOver) standing.report("over", standing.score);
    return true;
  }

  pilot(): number {
    const { tick, isOver } = this.#standing;
    if (isOver && tick > 0) return 0;
    return this.#run("pilot", () =>
      packInput(plainInput(this.#cartridge.pilot?.(this.#state, this.#play) ?? {})),
    );
  }

  status(): Status {
    const { tick, score, lives, level, isOver } = this.#standing;
    const phase = tick === 0 ? "ready" : isOver ? "over" : "playing";
    return { phase, tick, score, lives, level };
  }

  hash(): HashWords {
    const { tick, score, lives, level, isOver, draws } = this.#standing;
    const head = [tick, score, lives, level, isOver, draws, this.#lastInput];
    return hashState([head, this.#world?.world.hash(), this.#state]);
  }

  readEvents(tick: number, into: GameEvent[]): void {
    for (const event of this.#standing.events) into.push({ ...event, tick });
  }

  frame(tick: number, spare?: ArrayBufferLike): Frame {
    const draw = (): void => this.#cartridge.draw(this.#state, this.#recorder, this.#play);
    return this.#recorder.record(() => this.#run("draw", draw), tick, spare);
  }

  inspect(): object {
    return copyState(this.#state) as object;
  }

  close(): void {
    this.#world?.world.close();
  }

  /** Runs one of the cartridge's functions, and names it and the tick in whatever it throws. */
  #run<Result>(name: "start" | "tick" | "draw" | "pilot", call: () => Result): Result {
    const standing = this.#standing;
    standing.mayChange = name === "start" || name === "tick";
    try {
      const result = call();
      if (result instanceof Promise) throw new Error("it must not be async");
      return result;
    } catch (cause) {
      const place = `${this.#cartridge.name}.${name} threw at tick ${standing.tick}`;
      throw new ArcadeError("game-failed", `${place}: ${messageOf(cause)}`, { cause });
    } finally {
      standing.mayChange = false;
    }
  }
}

function worldOf(cartridge: Cartridge, core: Core, standing: Standing): RecyclingWorld | undefined {
  if (!cartridge.world) return undefined;
  try {
    const world = new CheckedWorld(core as WorldCore, cartridge.world, () => {});
    return new RecyclingWorld(world, standing.checkMayChange);
  } catch (cause) {
    if (!(cause instanceof ArcadeError) || cause.code !== "bad-setup") throw cause;
    throw new ArcadeError("bad-cartridge", `the world of ${cartridge.name}: ${cause.message}`);
  }
}
