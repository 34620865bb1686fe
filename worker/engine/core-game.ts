import { ArcadeError } from "../../common/base/errors.ts";
import type { HashWords } from "../../common/base/hash.ts";
import type { GameDefinition } from "../../common/engine/definition.ts";
import type { Frame, GameEvent, SettledSetup, Status } from "../../common/engine/types.ts";
import { type Address, type Core, granted } from "../core/core.ts";
import { readEvents, readFrame, readHash, readOutlines, readStatus } from "./output.ts";
import type { Playable, Simulation } from "./simulation.ts";

/** A game whose rules are in the core. */
export function coreGame(definition: GameDefinition): Playable {
  return {
    ...definition,
    start: (core, setup) => new CoreSimulation(core, definition, setup),
    outlines: (core) => readOutlines(core, definition),
  };
}

/** A game's block in the core. Like `Session`, it has no `#` members. */
class CoreSimulation implements Simulation {
  private readonly address: Address;

  constructor(
    private readonly core: Core,
    private readonly definition: GameDefinition,
    private readonly setup: SettledSetup,
  ) {
    const packed = core.store(definition.pack?.(setup) ?? new Uint8Array());
    this.address = granted(
      core.exports.start(definition.id, setup.rulesVersion, setup.seed, packed),
    );
  }

  step(input: number): boolean {
    return this.core.exports.step(this.address, input) !== 0;
  }

  pilot(): number {
    return this.core.exports.pilot(this.address);
  }

  status(): Status {
    return readStatus(this.core, this.address);
  }

  hash(): HashWords {
    return readHash(this.core, this.address);
  }

  readEvents(tick: number, into: GameEvent[]): void {
    readEvents(this.core, this.definition.eventNames, tick, into);
  }

  frame(tick: number, spare?: ArrayBufferLike): Frame {
    return readFrame(this.core, this.address, tick, spare);
  }

  inspect(): object {
    return this.core.report.collect(() => this.core.exports.inspect(this.address));
  }

  save(): object | undefined {
    const { save } = this.definition;
    if (!save) return undefined;
    const reported = this.core.report.collect(() => {
      if (this.core.exports.save(this.address)) return;
      throw new ArcadeError("cannot-save", "a game can be saved only between levels");
    });
    return save(reported, this.setup);
  }

  bookmark(): { tick: number; state: number[] } | undefined {
    const tick = this.core.exports.showBookmark(this.address);
    return tick === 0 ? undefined : { tick, state: [...this.core.byteList("bookmark")] };
  }

  skipTo(tick: number, state: number[]): boolean {
    const { exports } = this.core;
    const mark = this.core.store(new Uint8Array(state));
    const skipped = exports.skipTo(this.address, tick, mark, state.length);
    exports.release(mark);
    return skipped !== 0;
  }

  close(): void {
    this.core.exports.close(this.address);
  }
}
