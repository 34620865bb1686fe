import { RUN_SIZE, WEAR_SIZE } from "../../assembly/core/contract.ts";
import { type Address, granted } from "../core/core.ts";
import type { PhysicsCore } from "./exports.ts";
import { bufferFor } from "./world/results.ts";

/**
 * A field of cells in the core, worn by the very code that wears Swarf's girders. It has no `#`
 * members: the build turns those into look-ups, which would cost more than the wear does.
 */
export class Plate {
  private readonly core: PhysicsCore;
  private readonly plate: Address;
  /** Runs come out through this block, and steps go in through it, `room` words at a time. */
  private readonly found: Address;
  private readonly room: number;
  private memory: Int32Array = new Int32Array(0);

  constructor(core: PhysicsCore, columns: number, rows: number) {
    const mostRuns = Math.ceil(columns / 2) * rows;
    this.core = core;
    this.plate = granted(core.exports.createPlate(columns, rows));
    this.room = Math.ceil((mostRuns * RUN_SIZE) / WEAR_SIZE) * WEAR_SIZE;
    this.found = core.exports.allocate(this.room * Int32Array.BYTES_PER_ELEMENT);
    if (!this.found) this.close();
    granted(this.found);
  }

  /** Makes every cell solid again. */
  fill(): void {
    this.core.exports.fillPlate(this.plate);
  }

  /** Applies records of `WearField`. */
  wear(steps: Int32Array): void {
    const { room, found } = this;
    for (let at = 0; at < steps.length; at += room) {
      const some = steps.length <= room ? steps : steps.subarray(at, at + room);
      this.ints().set(some, found >> 2);
      this.core.exports.wearPlate(this.plate, found, Math.floor(some.length / WEAR_SIZE));
    }
  }

  /** A record of `RunField` for each unbroken run of solid cells, in reading order. */
  runs(spent?: Int32Array): Int32Array {
    const from = this.found >> 2;
    const length = this.core.exports.scanPlate(this.plate, this.found) * RUN_SIZE;
    const runs = new Int32Array(bufferFor(length, spent), 0, length);
    runs.set(this.ints().subarray(from, from + length));
    return runs;
  }

  close(): void {
    this.core.exports.release(this.plate);
    this.core.exports.release(this.found);
  }

  /** All of the core's memory. A new view for each call would cost more than the wear does. */
  private ints(): Int32Array {
    // Growing the memory empties every view of it.
    if (this.memory.length === 0) this.memory = new Int32Array(this.core.exports.memory.buffer);
    return this.memory;
  }
}
