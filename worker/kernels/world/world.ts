import { BALL_SIZE, SWEEP_SIZE } from "../../../assembly/core/contract.ts";
import {
  CAST_SIZE,
  ContourField,
  MOVE_SIZE,
  POSE_SIZE,
  PoseField,
  PUT_SIZE,
  STATE_SIZE,
  StateField,
  type Stop,
  SummaryField,
  WORLD_SIZE,
  WorldField,
} from "../../../assembly/physics/world/contract.ts";
import type { HashWords } from "../../../common/base/hash.ts";
import { type Address, granted } from "../../core/core.ts";
import { hashAt } from "../../core/hash.ts";
import type { CheckedEdits } from "./edits.ts";
import type { WorldCore } from "./exports.ts";
import { kindCountOf, type Settings, segmentsIn } from "./options.ts";
import { bufferFor, StepReader } from "./results.ts";
import { Scratch } from "./scratch.ts";
import type { WorldState } from "./state.ts";
import type { WorldStep } from "./types.ts";

/** The most lists that a step or a restore passes to the core. */
const MOST_ARGUMENTS = 10;

const bytesOf = (list: ArrayBufferView | undefined): number => (list ? list.byteLength : 0);

/**
 * A world in the core's memory. It checks nothing. Its members are not `#` ones, because the
 * package's build turns those into look-ups that a step of a thousand balls would feel.
 */
export class CoreWorld {
  ballCount = 0;
  bodyCount = 0;
  /** The bodies that are not filed as still. */
  looseCount = 0;
  /** See `SummaryField.issued`. */
  issued = 0;
  private readonly world: Address = 0;
  private readonly cellCount: number;
  private readonly reader = new StepReader();
  private readonly scratch: Scratch;
  /** The index among the heap's words of the last record of `SummaryField`. */
  private summary = 0;

  constructor(
    private readonly core: WorldCore,
    settings: Settings,
  ) {
    const { createWorld, addWorldOutline, addWorldCircle } = core.exports;
    const definition = Float64Array.from({ length: WORLD_SIZE }, (_, field) =>
      Number(settings[WorldField[field] as keyof typeof WorldField]),
    );
    const scratch = new Scratch(core);
    this.scratch = scratch;
    this.cellCount = settings.columns * settings.rows;
    try {
      // This is room enough for `digest` too, so that nothing after this constructor can fail.
      scratch.begin(
        definition.byteLength + settings.kinds.byteLength + 8 * settings.outlines.length,
        2,
      );
      this.world = granted(
        createWorld(scratch.pass(definition), scratch.pass(settings.kinds), kindCountOf(settings)),
      );
      this.reserve(0, 0, 0);
      for (const outline of settings.outlines) {
        if (typeof outline === "number") granted(addWorldCircle(this.world, outline));
        else granted(addWorldOutline(this.world, scratch.passAlone(outline), segmentsIn(outline)));
      }
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Returns why it was stopped, if it was. If not, call `result` next. */
  step(ticks: number, edits: CheckedEdits): Stop {
    const { gravity, cells, cellLayers, carve, remove, removeBodies, bodies, move, set } = edits;
    const { add, addKinds } = edits;
    const { world, scratch } = this;
    const { exports } = this.core;
    const added = (add?.length ?? 0) / BALL_SIZE;
    const put = (bodies?.length ?? 0) / PUT_SIZE;
    // All that can fail comes first.
    this.reserve(this.ballCount + added, this.bodyCount + put, edits.rebuilt);
    const forCells = bytesOf(cells) + bytesOf(cellLayers);
    const forBalls = bytesOf(remove) + bytesOf(add) + bytesOf(addKinds);
    const forSet = set ? bytesOf(set.ids) + bytesOf(set.balls) + bytesOf(set.kinds) : 0;
    scratch.begin(forCells + forBalls + forSet + bytesOf(bodies) + bytesOf(move), MOST_ARGUMENTS);

    exports.beginStep(world);
    if (gravity) exports.setWorldGravity(world, gravity[0], gravity[1]);
    if (cells) exports.setWorldCells(world, scratch.pass(cells), cells.length / 2);
    if (cellLayers)
      exports.setWorldCellLayers(world, scratch.pass(cellLayers), cellLayers.length / 2);
    if (carve)
      for (const { x, y, radius, strength } of carve)
        exports.carveWorld(world, x, y, radius, strength);
    if (remove?.length) exports.removeWorldBalls(world, scratch.pass(remove), remove.length);
    if (removeBodies) for (const id of removeBodies) exports.removeWorldBody(world, id);
    if (put > 0) exports.putWorldBodies(world, scratch.pass(bodies), put);
    exports.settleWorld(world);
    if (move) exports.moveWorldBodies(world, scratch.pass(move), move.length / MOVE_SIZE, ticks);
    if (set) {
      const lists = [
        scratch.pass(set.ids),
        scratch.pass(set.balls),
        scratch.pass(set.kinds),
      ] as const;
      exports.setWorldBalls(world, ...lists, set.ids.length);
    }
    if (add) exports.addWorldBalls(world, scratch.pass(add), scratch.pass(addKinds), added);
    this.note(exports.stepWorld(world, ticks));
    return this.field(SummaryField.stop);
  }

  result(spent: WorldStep | undefined): WorldStep {
    return this.reader.read(this.scratch.heap.ints, this.summary, spent);
  }

  /** A copy of a byte for each cell. */
  grid(list: SummaryField.cells | SummaryField.cellLayers): Uint8Array {
    this.summarise();
    return this.core.bytes(this.field(list), this.cellCount).slice();
  }

  /** A view, good until the core next allocates. */
  ids(): Int32Array {
    this.summarise();
    return this.core.ints(this.field(SummaryField.ids), this.ballCount);
  }

  /** The outline of each body, by its id. */
  outlinesInUse(): Map<number, number> {
    this.summarise();
    const poses = this.core.floats(this.field(SummaryField.poses), this.bodyCount * POSE_SIZE);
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

  /**
   * Takes a record of `RayField`. Returns nothing if it was stopped, for the effort that it took.
   */
  cast(rays: Float32Array, options: Float64Array): Float32Array | undefined {
    const { core, scratch } = this;
    const count = rays.length / SWEEP_SIZE;
    const answerBytes = count * CAST_SIZE * rays.BYTES_PER_ELEMENT;
    scratch.begin(rays.byteLength + options.byteLength + answerBytes, 3);
    const answers = scratch.take(answerBytes);
    if (
      !core.exports.castWorld(this.world, scratch.pass(rays), count, scratch.pass(options), answers)
    )
      return undefined;
    return core.floats(answers, count * CAST_SIZE).slice();
  }

  hash(): HashWords {
    return hashAt(this.core, this.core.exports.hashWorld(this.world));
  }

  digest(
    { buffer, byteOffset, byteLength }: ArrayBufferView,
    how: "hashBytes" | "checksumBytes",
  ): HashWords {
    const bytes = this.scratch.passAlone(new Uint8Array(buffer, byteOffset, byteLength));
    return hashAt(this.core, this.core.exports[how](bytes, byteLength));
  }

  /** Its arrays are good until the next call on this world, or until the core allocates. */
  state(): WorldState {
    const { core, ballCount, cellCount, scratch } = this;
    const bodyBytes = this.bodyCount * PUT_SIZE * Float64Array.BYTES_PER_ELEMENT;
    scratch.begin(bodyBytes, 1);
    const bodies = scratch.take(bodyBytes);
    core.exports.readWorldBodies(this.world, bodies);
    this.summarise();
    const [x, y] = core.floats(this.field(SummaryField.gravity), 2);
    const hasLayers = this.field(SummaryField.layeredCount) > 0;
    return {
      issued: this.issued,
      gravity: [x, y],
      bodies: new Float64Array(core.exports.memory.buffer, bodies, this.bodyCount * PUT_SIZE),
      balls: core.floats(this.field(SummaryField.balls), ballCount * BALL_SIZE),
      ids: core.ints(this.field(SummaryField.ids), ballCount),
      kinds: core.bytes(this.field(SummaryField.kinds), ballCount),
      cells: core.bytes(this.field(SummaryField.cells), cellCount),
      cellLayers: core.bytes(this.field(SummaryField.cellLayers), hasLayers ? cellCount : 0),
    };
  }

  restore({ issued, gravity, bodies, balls, ids, kinds, cells, cellLayers }: WorldState): void {
    const { world, scratch } = this;
    const { exports } = this.core;
    const state = new Int32Array(STATE_SIZE);
    const lists = [state, bodies, balls, ids, kinds, cells, cellLayers];
    const bodyCount = bodies.length / PUT_SIZE;
    this.reserve(ids.length, this.bodyCount + bodyCount, 0);
    scratch.begin(
      lists.reduce((sum, list) => sum + list.byteLength, 0),
      MOST_ARGUMENTS,
    );
    state[StateField.issued] = issued;
    state[StateField.balls] = scratch.pass(balls);
    state[StateField.ids] = scratch.pass(ids);
    state[StateField.kinds] = kinds.length > 0 ? scratch.pass(kinds) : 0;
    state[StateField.ballCount] = ids.length;
    state[StateField.bodies] = scratch.pass(bodies);
    state[StateField.bodyCount] = bodyCount;
    state[StateField.cells] = scratch.pass(cells);
    state[StateField.cellLayers] = cellLayers.length > 0 ? scratch.pass(cellLayers) : 0;
    exports.restoreWorld(world, scratch.pass(state));
    exports.setWorldGravity(world, ...gravity);
    this.summarise();
  }

  close(): void {
    this.scratch.close();
    if (this.world) this.core.exports.releaseWorld(this.world);
  }

  private summarise(): void {
    this.note(this.core.exports.summariseWorld(this.world));
  }

  private note(summary: Address): void {
    const { ints } = this.scratch.heap;
    const at = summary >> 2;
    this.summary = at;
    this.ballCount = ints[at + SummaryField.ballCount];
    this.bodyCount = ints[at + SummaryField.bodyCount];
    this.looseCount = ints[at + SummaryField.looseCount];
    this.issued = ints[at + SummaryField.issued];
  }

  /** Of the summary that was noted last, which the next call on any world replaces. */
  private field(name: SummaryField): number {
    return this.scratch.heap.ints[this.summary + name];
  }

  private reserve(balls: number, bodies: number, rebuilt: number): void {
    granted(this.core.exports.reserveWorld(this.world, balls, bodies, rebuilt));
  }
}
