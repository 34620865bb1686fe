import { BALL_SIZE } from "../../../assembly/core/contract.ts";
import {
  PUT_SIZE,
  PutField,
  Stop,
  SummaryField,
} from "../../../assembly/physics/world/contract.ts";
import { checkInteger } from "../../../common/base/checks.ts";
import { Closable } from "../../../common/base/closable.ts";
import { ArcadeError } from "../../../common/base/errors.ts";
import { hashText } from "../../../common/base/hash.ts";
import { checkRecords } from "../checked/kernel.ts";
import { type CheckedEdits, checkEdits } from "./edits.ts";
import type { WorldCore } from "./exports.ts";
import { WORLD_LIMITS as LIMITS } from "./limits.ts";
import { checkTotal } from "./lists.ts";
import { checkSettings, type Settings, segmentsIn } from "./options.ts";
import { checkCastOptions, checkRays } from "./rays.ts";
import { Snapshots } from "./snapshot.ts";
import type { CastOptions, Edits, Numbers, World, WorldStep } from "./types.ts";
import { CoreWorld } from "./world.ts";

const CONTOUR = { type: Float32Array, size: 1, most: Number.POSITIVE_INFINITY };
const BALLS_A_BODY = 64;

/**
 * A step that is stopped is undone from a snapshot. Taking one costs about as much as two ticks, so
 * it is taken only for a step of this many ticks, which moves this many things in all. Bodies that
 * stand still are left out of that, because a snapshot has to copy them and a tick does not.
 */
const UNDONE_TICKS = 32;
const UNDONE_WORK = 32_768;

const EFFORT = "it needs more than WORLD_LIMITS.effort, which is a few seconds' work";
const STOPS = {
  [Stop.effort]: EFFORT,
  [Stop.touches]: `it makes more than ${LIMITS.touches} touches`,
  [Stop.memory]: "the engine is out of memory",
};

export class CheckedWorld extends Closable<CoreWorld> implements World {
  readonly #settings: Settings;
  readonly #snapshots: Snapshots;
  /** The segments of the longest outline. */
  readonly #longest: number;

  constructor(core: WorldCore, options: unknown, onClose: () => void) {
    const settings = checkSettings(options);
    super("kernel", new CoreWorld(core, settings), onClose);
    this.#settings = settings;
    this.#snapshots = new Snapshots(this.live, settings);
    this.#longest = Math.max(0, ...settings.outlines.map(segmentsIn));
  }

  step(ticks = 1, given: Edits = {}): WorldStep {
    const world = this.live;
    checkInteger("bad-input", "ticks", ticks, 0, Number.MAX_SAFE_INTEGER);
    const edits = checkEdits(given, this.#settings, world.issued);
    const balls = this.#countBalls(world, edits);
    const things = balls + BALLS_A_BODY * this.#countBodies(world, edits);
    const most = Math.min(LIMITS.ticks, Math.floor(LIMITS.work / things));
    if (ticks > most)
      throw new ArcadeError(
        "too-large",
        `this world can take at most ${most} ticks a call, not ${ticks}`,
      );

    const moving =
      balls + BALLS_A_BODY * (world.looseCount + (edits.bodies?.length ?? 0) / PUT_SIZE);
    const isLong = ticks >= UNDONE_TICKS && ticks * moving >= UNDONE_WORK;
    const before = isLong ? this.snapshot() : undefined;
    const stop = world.step(ticks, edits);
    if (stop === Stop.none) return world.result(edits.recycle);
    if (before) this.restore(before);
    const outcome = before
      ? "Nothing has changed, so take fewer ticks a call"
      : "The world is part-way through it, so restore a snapshot";
    throw new ArcadeError("too-large", `this step was stopped, because ${STOPS[stop]}. ${outcome}`);
  }

  cells(): Uint8Array {
    return this.live.grid(SummaryField.cells);
  }

  cellLayers(): Uint8Array {
    return this.live.grid(SummaryField.cellLayers);
  }

  contour(recycle?: Float32Array): Float32Array {
    const world = this.live;
    if (recycle !== undefined) checkRecords("bad-input", "a spent contour", recycle, CONTOUR);
    return world.contour(recycle);
  }

  cast(rays: Numbers<Float32Array>, options: number | CastOptions = {}): Float32Array {
    const answers = this.live.cast(checkRays(rays), checkCastOptions(options));
    if (answers) return answers;
    throw new ArcadeError(
      "too-large",
      `this cast was stopped, because ${EFFORT}. Cast fewer rays a call`,
    );
  }

  hash(): string {
    return hashText(this.live.hash());
  }

  snapshot(): Uint8Array {
    return this.#snapshots.write(this.live);
  }

  restore(snapshot: Uint8Array): void {
    const state = this.#snapshots.read(this.live, snapshot);
    const count = state.bodies.length / PUT_SIZE;
    if (this.#mayBeTooMany(count)) this.#checkBodies(new Map(), state.bodies);
    this.live.restore(state);
  }

  /** The most balls that there can be after the edits. */
  #countBalls(world: CoreWorld, { add, remove }: CheckedEdits): number {
    let count = world.ballCount + (add?.length ?? 0) / BALL_SIZE;
    if (count > LIMITS.balls && remove) {
      const removed = new Set(remove);
      for (const id of world.ids()) if (removed.has(id)) count--;
    }
    checkTotal("balls", count, LIMITS.balls);
    return count;
  }

  /** The same for bodies. Most steps are far from the limits, however many of those put are new. */
  #countBodies(world: CoreWorld, { bodies, removeBodies }: CheckedEdits): number {
    if (!bodies) return world.bodyCount;
    const count = world.bodyCount + bodies.length / PUT_SIZE;
    if (!this.#mayBeTooMany(count)) return count;
    const outlines = world.outlinesInUse();
    for (const id of removeBodies ?? []) outlines.delete(id);
    return this.#checkBodies(outlines, bodies);
  }

  #mayBeTooMany(bodies: number): boolean {
    return bodies > LIMITS.bodies || bodies * this.#longest > LIMITS.segments;
  }

  /** Checks the bodies that there would be once `records` are put, and returns their number. */
  #checkBodies(inUse: Map<number, number>, records: Float64Array): number {
    for (let at = 0; at < records.length; at += PUT_SIZE) {
      inUse.set(records[at + PutField.id], records[at + PutField.outline]);
    }
    let segments = 0;
    for (const outline of inUse.values()) segments += segmentsIn(this.#settings.outlines[outline]);
    checkTotal("bodies", inUse.size, LIMITS.bodies);
    checkTotal("segments in the bodies", segments, LIMITS.segments);
    return inUse.size;
  }
}
