import { BALL_SIZE, SWEEP_SIZE } from "../../../assembly/core/contract.ts";
import {
  CAST_SIZE,
  ContourField,
  POSE_SIZE,
  PoseField,
  PUT_SIZE,
  SummaryField,
} from "../../../assembly/physics/world/contract.ts";
import type { HashWords } from "../../../common/base/hash.ts";
import { type Address, granted } from "../../core/core.ts";
import { hashAt } from "../../core/hash.ts";
import type { WorldCore } from "./exports.ts";
import type { Settings } from "./options.ts";
import { bufferFor, type Heap, StepReader } from "./results.ts";
import type { WorldState } from "./snapshot.ts";
import type { Edits, WorldStep } from "./types.ts";

/**
 * A world in the core's memory. It checks nothing. Its members are not `#` ones, because the
 * package's build turns those into look-ups that a step of a thousand balls would feel.
 */
export class CoreWorld {
  ballCount = 0;
  bodyCount = 0;
  /** See `SummaryField.issued`. */
  issued = 0;
  private readonly core: WorldCore;
  private readonly world: Address;
  private readonly cellCount: number;
  private readonly reader = new StepReader();
  private views = viewsOf(new ArrayBuffer(0));
  /** A block that each call's arguments pass through. */
  private scratch: Address = 0;
  private scratchBytes = 0;

  constructor(core: WorldCore, settings: Settings) {
    const { columns, rows, cellWidth, cellHeight, radius, gravity, bounce, open } = settings;
    const { createWorld, addWorldOutline } = core.exports;
    const physics = [radius, gravity, bounce, open, Number(settings.tunnelling)] as const;
    this.core = core;
    this.cellCount = columns * rows;
    this.world = granted(createWorld(columns, rows, cellWidth, cellHeight, ...physics));
    try {
      this.reserve(0, 0, 0);
      for (const outline of settings.outlines) {
        granted(addWorldOutline(this.world, this.pass(outline), outline.length / 4));
      }
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** `bodies` holds the records of `edits.bodies`, and `rebuilt` is as in `cellsRebuilt`. */
  step(ticks: number, edits: Edits, bodies: Float64Array, rebuilt: number): WorldStep {
    const { cells, carve, remove, removeBodies, add } = edits;
    const { world } = this;
    const { exports } = this.core;
    const added = (add?.length ?? 0) / BALL_SIZE;
    const put = bodies.length / PUT_SIZE;
    // All that can fail comes first.
    this.reserve(this.ballCount + added, this.bodyCount + put, rebuilt);
    this.reserveScratch(
      Math.max(
        cells?.byteLength ?? 0,
        remove?.byteLength ?? 0,
        add?.byteLength ?? 0,
        bodies.byteLength,
      ),
    );

    exports.beginStep(world);
    if (cells) exports.setWorldCells(world, this.pass(cells), cells.length / 2);
    if (carve)
      for (const { x, y, radius, strength } of carve)
        exports.carveWorld(world, x, y, radius, strength);
    if (remove?.length) exports.removeWorldBalls(world, this.pass(remove), remove.length);
    if (removeBodies) for (const id of removeBodies) exports.removeWorldBody(world, id);
    if (put > 0) exports.putWorldBodies(world, this.pass(bodies), put);
    exports.settleWorld(world);
    if (add) exports.addWorldBalls(world, this.pass(add), added);
    const summary = this.note(exports.stepWorld(world, ticks));
    return this.reader.read(this.heap, summary, edits.recycle);
  }

  cells(): Uint8Array {
    return this.core.bytes(this.summary(SummaryField.cells), this.cellCount).slice();
  }

  /** The outline of each body, by its id. */
  outlinesInUse(): Map<number, number> {
    const poses = this.core.floats(this.summary(SummaryField.poses), this.bodyCount * POSE_SIZE);
    const outlines = new Map<number, number>();
    for (let at = 0; at < poses.length; at += POSE_SIZE) {
      outlines.set(poses[at + PoseField.id], poses[at + PoseField.outline]);
    }
    return outlines;
  }

  contour(spent: Float32Array | undefined): Float32Array {
    const { core } = this;
    const list = granted(core.exports.traceWorld(this.world));
    const length = core.int(list, ContourField.count) * 4;
    const contour = new Float32Array(bufferFor(length, spent), 0, length);
    contour.set(core.floats(core.int(list, ContourField.segments), length));
    return contour;
  }

  cast(rays: Float32Array, mask: number): Float32Array {
    const count = rays.length / SWEEP_SIZE;
    this.reserveScratch(rays.byteLength + count * CAST_SIZE * rays.BYTES_PER_ELEMENT);
    const answers = this.scratch + rays.byteLength;
    this.core.exports.castWorld(this.world, this.pass(rays), count, mask, answers);
    return this.core.floats(answers, count * CAST_SIZE).slice();
  }

  hash(): HashWords {
    return hashAt(this.core, this.core.exports.hashWorld(this.world));
  }

  digest(bytes: ArrayBufferView): HashWords {
    const { hashBytes, release } = this.core.exports;
    const block = this.core.store(bytes);
    const hash = hashAt(this.core, hashBytes(block, bytes.byteLength));
    release(block);
    return hash;
  }

  /** Its arrays are good until the core next allocates. */
  state(): WorldState {
    const { core, ballCount } = this;
    const bodies = new Float64Array(this.bodyCount * PUT_SIZE);
    for (let place = 0; place < this.bodyCount; place++) {
      const at = core.exports.readWorldBody(this.world, place) / bodies.BYTES_PER_ELEMENT;
      bodies.set(this.heap.doubles.subarray(at, at + PUT_SIZE), place * PUT_SIZE);
    }
    return {
      issued: this.issued,
      bodies,
      balls: core.floats(this.summary(SummaryField.balls), ballCount * BALL_SIZE),
      ids: core.ints(this.summary(SummaryField.ids), ballCount),
      cells: core.bytes(this.summary(SummaryField.cells), this.cellCount),
    };
  }

  /** Takes a state whose arrays are all views of one buffer. */
  restore({ issued, bodies, balls, ids, cells }: WorldState): void {
    const { restoreWorld, summariseWorld, release } = this.core.exports;
    const bodyCount = bodies.length / PUT_SIZE;
    this.reserve(ids.length, bodyCount, 0);
    const block = this.core.store(new Uint8Array(cells.buffer));
    const at = (part: ArrayBufferView): Address => block + part.byteOffset;
    restoreWorld(
      this.world,
      issued,
      at(balls),
      at(ids),
      ids.length,
      at(bodies),
      bodyCount,
      at(cells),
    );
    release(block);
    this.note(summariseWorld(this.world));
  }

  close(): void {
    this.core.exports.release(this.scratch);
    this.core.exports.releaseWorld(this.world);
  }

  private get heap(): Views {
    // Growing the memory empties every view of it.
    if (this.views.ints.length === 0) this.views = viewsOf(this.core.exports.memory.buffer);
    return this.views;
  }

  private summary(field: SummaryField): number {
    return this.core.int(this.core.exports.summariseWorld(this.world), field);
  }

  /** Keeps a summary's counts, and returns its index among the heap's words. */
  private note(summary: Address): number {
    const { ints } = this.heap;
    const at = summary >> 2;
    this.ballCount = ints[at + SummaryField.ballCount];
    this.bodyCount = ints[at + SummaryField.bodyCount];
    this.issued = ints[at + SummaryField.issued];
    return at;
  }

  private reserve(balls: number, bodies: number, rebuilt: number): void {
    granted(this.core.exports.reserveWorld(this.world, balls, bodies, rebuilt));
  }

  private reserveScratch(bytes: number): void {
    if (bytes <= this.scratchBytes) return;
    const larger = this.core.allocate(bytes);
    this.core.exports.release(this.scratch);
    this.scratch = larger;
    this.scratchBytes = bytes;
  }

  /** Copies an argument into the core, where it stays until the next is passed. */
  private pass(values: Int32Array | Float32Array | Float64Array): Address {
    this.reserveScratch(values.byteLength);
    const { ints, floats, doubles } = this.heap;
    const tag = values[Symbol.toStringTag];
    const heap = tag === "Float64Array" ? doubles : tag === "Float32Array" ? floats : ints;
    heap.set(values, this.scratch / values.BYTES_PER_ELEMENT);
    return this.scratch;
  }
}

interface Views extends Heap {
  doubles: Float64Array;
}

function viewsOf(buffer: ArrayBuffer): Views {
  return {
    ints: new Int32Array(buffer),
    floats: new Float32Array(buffer),
    doubles: new Float64Array(buffer),
  };
}
