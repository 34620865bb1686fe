import { BALL_SIZE, SWEEP_SIZE } from "../../../assembly/core/contract.ts";
import { PUT_SIZE, PutField } from "../../../assembly/physics/world/contract.ts";
import { checkInteger } from "../../../common/base/checks.ts";
import { Closable } from "../../../common/base/closable.ts";
import { ArcadeError } from "../../../common/base/errors.ts";
import { hashText } from "../../../common/base/hash.ts";
import { checkCoordinates, checkRecords } from "../checked/kernel.ts";
import { KERNEL_LIMITS } from "../records.ts";
import { ALL_LAYERS, LEAST_BITS, MOST_BITS, packBodies } from "./bodies.ts";
import { cellsRebuilt, checkEdits, checkTotal } from "./edits.ts";
import type { WorldCore } from "./exports.ts";
import { WORLD_LIMITS as LIMITS } from "./limits.ts";
import { checkSettings, type Settings } from "./options.ts";
import { readSnapshot, writeSnapshot } from "./snapshot.ts";
import type { Edits, World, WorldStep } from "./types.ts";
import { CoreWorld } from "./world.ts";

const RAYS = { type: Float32Array, size: SWEEP_SIZE, most: KERNEL_LIMITS.queries };
const CONTOUR = { type: Float32Array, size: 1, most: Number.POSITIVE_INFINITY };
const BALLS_A_BODY = 64;
const NO_BODIES = new Float64Array(0);

/** Bodies are packed here on their way to any world. */
let packed = NO_BODIES;

export class CheckedWorld extends Closable<CoreWorld> implements World {
  readonly #settings: Settings;
  /** The segments of the longest outline. */
  readonly #longest: number;

  constructor(core: WorldCore, options: unknown, onClose: () => void) {
    const settings = checkSettings(options);
    super("kernel", new CoreWorld(core, settings), onClose);
    this.#settings = settings;
    this.#longest = Math.max(0, ...settings.outlines.map(({ length }) => length / 4));
  }

  step(ticks = 1, given: Edits = {}): WorldStep {
    const world = this.live;
    const settings = this.#settings;
    checkInteger("bad-input", "ticks", ticks, 0, Number.MAX_SAFE_INTEGER);
    const edits = checkEdits(given, settings, world.issued);
    const bodies = edits.bodies ? pack(edits.bodies, settings) : NO_BODIES;
    const rebuilt = edits.carve ? cellsRebuilt(edits.carve, settings) : 0;

    const balls = world.ballCount + (edits.add?.length ?? 0) / BALL_SIZE;
    checkTotal("balls", balls, LIMITS.balls);
    // Most steps are far from the limits, however many of the bodies put are new.
    let bodyCount = world.bodyCount + bodies.length / PUT_SIZE;
    if (bodyCount > LIMITS.bodies || bodyCount * this.#longest > LIMITS.segments) {
      const outlines = world.outlinesInUse();
      for (const id of edits.removeBodies ?? []) outlines.delete(id);
      bodyCount = this.#checkBodies(outlines, bodies);
    }
    const most = Math.min(
      LIMITS.ticks,
      Math.floor(LIMITS.work / (balls + BALLS_A_BODY * bodyCount)),
    );
    if (ticks > most) {
      throw new ArcadeError(
        "too-large",
        `this world can take at most ${most} ticks a call, not ${ticks}`,
      );
    }
    return world.step(ticks, edits, bodies, rebuilt);
  }

  cells(): Uint8Array {
    return this.live.cells();
  }

  contour(recycle?: Float32Array): Float32Array {
    const world = this.live;
    if (recycle !== undefined) checkRecords("bad-input", "a spent contour", recycle, CONTOUR);
    return world.contour(recycle);
  }

  cast(rays: Float32Array, mask = ALL_LAYERS): Float32Array {
    const world = this.live;
    checkRecords("bad-input", "rays", rays, RAYS);
    checkInteger("bad-input", "mask", mask, LEAST_BITS, MOST_BITS);
    checkCoordinates("rays", rays);
    const count = rays.length / SWEEP_SIZE;
    if (count * world.bodyCount * this.#longest > KERNEL_LIMITS.lineTests) {
      checkTotal(
        "pairs of a ray and a line",
        count * this.#segmentsOf(world.outlinesInUse()),
        KERNEL_LIMITS.lineTests,
      );
    }
    return world.cast(rays, mask | 0);
  }

  hash(): string {
    return hashText(this.live.hash());
  }

  snapshot(): Uint8Array {
    const world = this.live;
    return writeSnapshot(world.state(), this.#settings, (bytes) => world.digest(bytes));
  }

  restore(snapshot: Uint8Array): void {
    const world = this.live;
    const state = readSnapshot(snapshot, this.#settings, (bytes) => world.digest(bytes));
    this.#checkBodies(new Map(), state.bodies);
    world.restore(state);
  }

  /** Checks the bodies that there would be once `records` are put, and returns their number. */
  #checkBodies(outlines: Map<number, number>, records: Float64Array): number {
    for (let at = 0; at < records.length; at += PUT_SIZE) {
      outlines.set(records[at + PutField.id], records[at + PutField.outline]);
    }
    checkTotal("bodies", outlines.size, LIMITS.bodies);
    checkTotal("segments in the bodies", this.#segmentsOf(outlines), LIMITS.segments);
    return outlines.size;
  }

  #segmentsOf(inUse: Map<number, number>): number {
    const { outlines } = this.#settings;
    return [...inUse.values()].reduce((sum, outline) => sum + outlines[outline].length / 4, 0);
  }
}

function pack(bodies: readonly unknown[], { outlines }: Settings): Float64Array {
  const length = bodies.length * PUT_SIZE;
  if (packed.length !== length) {
    const fits = packed.buffer.byteLength >= length * packed.BYTES_PER_ELEMENT;
    packed = new Float64Array(
      fits ? packed.buffer : new ArrayBuffer(2 * length * packed.BYTES_PER_ELEMENT),
      0,
      length,
    );
  }
  packBodies(bodies, outlines.length, packed);
  return packed;
}
