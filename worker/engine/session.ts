import { ArcadeError } from "../../common/base/errors.ts";
import type { HashWords } from "../../common/base/hash.ts";
import type { GameDefinition } from "../../common/engine/definition.ts";
import { CHECKPOINT_TICKS, tooLong, writeReplay } from "../../common/engine/replay/file.ts";
import { InputLog, MAX_REPLAY_TICKS } from "../../common/engine/replay/inputs.ts";
import type { Bookmark, SettledSetup, Status } from "../../common/engine/types.ts";
import { type Address, type Core, granted } from "../core/core.ts";
import { readHash, readStatus } from "./output.ts";

/** A game's block in the core, and the record of how it came to be as it is. Checks nothing. */
export class Session {
  readonly core: Core;
  readonly definition: GameDefinition;
  readonly setup: SettledSetup;
  readonly address: Address;
  tick = 0;
  assisted = false;
  readonly #log: InputLog | undefined;
  readonly #checkpoints: number[] = [];

  constructor(core: Core, definition: GameDefinition, setup: SettledSetup) {
    this.core = core;
    this.definition = definition;
    this.setup = setup;
    const packed = core.store(definition.pack?.(setup) ?? new Uint8Array());
    this.address = granted(
      core.exports.start(definition.id, setup.rulesVersion, setup.seed, packed),
    );
    this.#log = setup.record ? new InputLog() : undefined;
  }

  /** Plays one tick. Returns false, and changes nothing, once the game is over. */
  play(input: number): boolean {
    if (!this.core.exports.step(this.address, input)) return false;
    this.tick++;
    if (this.#log && this.tick <= MAX_REPLAY_TICKS) {
      this.#log.push(input);
      if (this.tick % CHECKPOINT_TICKS === 0) this.#checkpoints.push(this.hash()[0]);
    }
    return true;
  }

  /** The pilot's inputs are logged like anyone's, so a better pilot breaks no replay. */
  playPilot(): boolean {
    const played = this.play(this.core.exports.pilot(this.address));
    this.assisted ||= played;
    return played;
  }

  bookmark(): Bookmark | undefined {
    const tick = this.core.exports.showBookmark(this.address);
    if (tick === 0) return undefined;
    const checkpoints = this.#checkpoints.slice(0, tick / CHECKPOINT_TICKS);
    return { tick, state: [...this.core.byteList("bookmark")], checkpoints };
  }

  skipTo({ tick, state, checkpoints }: Bookmark, inputs: number[]): boolean {
    const { core } = this;
    const lacksChecks = this.#log && checkpoints.length !== Math.floor(tick / CHECKPOINT_TICKS);
    if (this.tick > 0 || lacksChecks) return false;
    const mark = core.store(new Uint8Array(state));
    const skipped = core.exports.skipTo(this.address, tick, mark, state.length);
    core.exports.release(mark);
    if (!skipped) return false;
    this.tick = tick;
    for (const input of inputs) this.#log?.push(input);
    this.#checkpoints.push(...checkpoints);
    return true;
  }

  status(): Status {
    return readStatus(this.core, this.address);
  }

  hash(): HashWords {
    return readHash(this.core, this.address);
  }

  replay(): Uint8Array {
    if (!this.#log) throw new ArcadeError("not-recorded", "this game has record: false");
    if (this.tick > MAX_REPLAY_TICKS) throw tooLong();
    return writeReplay({
      setup: this.setup,
      assisted: this.assisted,
      ticks: this.tick,
      score: this.status().score,
      hash: this.hash(),
      inputs: this.#log.toBytes(),
      checkpoints: this.#checkpoints,
    });
  }

  close(): void {
    this.core.exports.close(this.address);
  }
}
