import { ArcadeError } from "../../common/base/errors.ts";
import type { HashWords } from "../../common/base/hash.ts";
import { CHECKPOINT_TICKS, tooLong, writeReplay } from "../../common/engine/replay/file.ts";
import { InputLog, MAX_REPLAY_TICKS } from "../../common/engine/replay/inputs.ts";
import type { Bookmark, SettledSetup, Status } from "../../common/engine/types.ts";
import type { Simulation } from "./simulation.ts";

/**
 * A game, and the record of how it came to be as it is. Checks nothing. Its members are not `#`
 * ones, because the package's build turns those into look-ups that every tick would feel.
 */
export class Session {
  readonly simulation: Simulation;
  readonly setup: SettledSetup;
  tick = 0;
  assisted = false;
  private readonly log: InputLog | undefined;
  private readonly checkpoints: number[] = [];

  constructor(simulation: Simulation, setup: SettledSetup) {
    this.simulation = simulation;
    this.setup = setup;
    this.log = setup.record ? new InputLog() : undefined;
  }

  /** Plays one tick. Returns false, and changes nothing, once the game is over. */
  play(input: number): boolean {
    try {
      if (!this.simulation.step(input)) return false;
    } catch (error) {
      // The tick that failed is in the replay, so that the fault can be played again.
      this.note(input);
      throw error;
    }
    this.note(input);
    return true;
  }

  /** Runs the rules. If a cartridge throws, its error gets the replay. */
  attempt<Result>(run: () => Result): Result {
    try {
      return run();
    } catch (error) {
      const isRecorded = this.log && this.tick <= MAX_REPLAY_TICKS;
      if (isRecorded && error instanceof ArcadeError && error.code === "game-failed") {
        error.replay = this.replay();
      }
      throw error;
    }
  }

  /** The pilot's inputs are logged like anyone's, so a better pilot breaks no replay. */
  playPilot(): boolean {
    const played = this.play(this.simulation.pilot());
    this.assisted ||= played;
    return played;
  }

  bookmark(): Bookmark | undefined {
    const mark = this.simulation.bookmark?.();
    return (
      mark && { ...mark, checkpoints: this.checkpoints.slice(0, mark.tick / CHECKPOINT_TICKS) }
    );
  }

  skipTo({ tick, state, checkpoints }: Bookmark, inputs: number[]): boolean {
    const lacksChecks = this.log && checkpoints.length !== Math.floor(tick / CHECKPOINT_TICKS);
    if (this.tick > 0 || lacksChecks || !this.simulation.skipTo?.(tick, state)) return false;
    this.tick = tick;
    for (const input of inputs) this.log?.push(input);
    this.checkpoints.push(...checkpoints);
    return true;
  }

  status(): Status {
    return this.simulation.status();
  }

  hash(): HashWords {
    return this.simulation.hash();
  }

  replay(): Uint8Array {
    if (!this.log) throw new ArcadeError("not-recorded", "this game has record: false");
    if (this.tick > MAX_REPLAY_TICKS) throw tooLong();
    return writeReplay({
      setup: this.setup,
      assisted: this.assisted,
      ticks: this.tick,
      score: this.status().score,
      hash: this.hash(),
      inputs: this.log.toBytes(),
      checkpoints: this.checkpoints,
    });
  }

  close(): void {
    this.simulation.close();
  }

  private note(input: number): void {
    this.tick++;
    if (!this.log || this.tick > MAX_REPLAY_TICKS) return;
    this.log.push(input);
    if (this.tick % CHECKPOINT_TICKS === 0) this.checkpoints.push(this.hash()[0]);
  }
}
