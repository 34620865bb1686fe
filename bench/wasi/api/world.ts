import { Pointer } from "../../../assembly/core/arrays";
import { BALL_SIZE, SWEEP_SIZE } from "../../../assembly/core/contract";
import {
  CAST_SIZE,
  ContourField,
  POSE_SIZE,
  SummaryField,
  TOUCH_SIZE,
} from "../../../assembly/physics/world/contract";
import * as core from "../../../assembly/physics/world/index";
import { World as CoreWorld } from "../../../assembly/physics/world/world";
import { Circle } from "../../scenes/portable/bodies";
import { granted, need } from "../system";
import { copied, pointerTo, resized } from "./lists";
import { packBody, packCast, packKinds, packMove, packWorld } from "./records";
import { CastOptions, Edits, WorldOptions } from "./types";

export class WorldStep {
  balls: Float32Array = new Float32Array(0);
  ids: Int32Array = new Int32Array(0);
  kinds: Uint8Array = new Uint8Array(0);
  added: Int32Array = new Int32Array(0);
  broken: Int32Array = new Int32Array(0);
  painted: Int32Array = new Int32Array(0);
  lost: Int32Array = new Int32Array(0);
  lostBalls: Float32Array = new Float32Array(0);
  lostKinds: Uint8Array = new Uint8Array(0);
  bodies: Float32Array = new Float32Array(0);
  bodyStrengths: Int32Array = new Int32Array(0);
  brokenBodies: Int32Array = new Int32Array(0);
  touches: Float32Array = new Float32Array(0);
  touchTicks: Int32Array = new Int32Array(0);
  touchDamage: Int32Array = new Int32Array(0);

  /** Takes a record of `SummaryField`. */
  read(at: Pointer<i32>): WorldStep {
    const balls = at[SummaryField.ballCount];
    const lost = at[SummaryField.lostCount];
    const bodies = at[SummaryField.bodyCount];
    const touches = at[SummaryField.touchCount];
    this.balls = copied(this.balls, at[SummaryField.balls], balls * BALL_SIZE);
    this.ids = copied(this.ids, at[SummaryField.ids], balls);
    this.kinds = copied(this.kinds, at[SummaryField.kinds], balls);
    this.added = copied(this.added, at[SummaryField.added], at[SummaryField.addedCount]);
    this.broken = copied(this.broken, at[SummaryField.broken], at[SummaryField.brokenCount]);
    this.painted = copied(
      this.painted,
      at[SummaryField.painted],
      2 * at[SummaryField.paintedCount],
    );
    this.lost = copied(this.lost, at[SummaryField.lost], lost);
    this.lostBalls = copied(this.lostBalls, at[SummaryField.lostBalls], lost * BALL_SIZE);
    this.lostKinds = copied(this.lostKinds, at[SummaryField.lostKinds], lost);
    this.bodies = copied(this.bodies, at[SummaryField.poses], bodies * POSE_SIZE);
    this.bodyStrengths = copied(this.bodyStrengths, at[SummaryField.bodyStrengths], bodies);
    this.brokenBodies = copied(
      this.brokenBodies,
      at[SummaryField.brokenBodies],
      at[SummaryField.brokenBodyCount],
    );
    this.touches = copied(this.touches, at[SummaryField.touches], touches * TOUCH_SIZE);
    this.touchTicks = copied(this.touchTicks, at[SummaryField.touchTicks], touches);
    this.touchDamage = copied(this.touchDamage, at[SummaryField.touchDamage], touches);
    return this;
  }
}

/** Nothing is ever freed, so all worlds share one result. It is good until the next step of any. */
const STEP = new WorldStep();
const PLAIN_CAST: CastOptions = {};

/** Makes the calls that `worker/kernels/world/world.ts` makes, in the same order. */
export class World {
  private readonly world: CoreWorld;
  private readonly cellCount: i32;
  private ballCount: i32 = 0;
  private bodyCount: i32 = 0;
  private casts: Float32Array = new Float32Array(0);

  constructor(options: WorldOptions) {
    const made = core.createWorld(packWorld(options), packKinds(options), options.kinds.length);
    const world = granted(changetype<CoreWorld>(made));
    this.world = world;
    this.cellCount = options.columns * options.rows;
    need(core.reserveWorld(world, 0, 0, 0));
    for (let at = 0; at < options.outlines.length; at++) addOutline(world, options.outlines[at]);
  }

  step(ticks: i32, edits: Edits): WorldStep {
    const world = this.world;
    const add = edits.add;
    const bodies = edits.bodies;
    const added = add ? add.length / BALL_SIZE : 0;
    const put = bodies ? bodies.length : 0;
    need(core.reserveWorld(world, this.ballCount + added, this.bodyCount + put, this.cellCount));
    core.beginStep(world);
    this.editField(edits);
    if (bodies)
      for (let at = 0; at < put; at++) core.putWorldBodies(world, packBody(bodies[at]), 1);
    core.settleWorld(world);
    const moves = edits.move;
    if (moves)
      for (let at = 0; at < moves.length; at++)
        core.moveWorldBodies(world, packMove(moves[at]), 1, ticks);
    const set = edits.set;
    if (set)
      core.setWorldBalls(
        world,
        pointerTo<i32>(set.ids),
        set.balls.dataStart,
        set.kinds.dataStart,
        set.ids.length,
      );
    const kinds = edits.addKinds;
    if (add) core.addWorldBalls(world, add.dataStart, kinds ? kinds.dataStart : 0, added);
    const summary = core.stepWorld(world, ticks);
    this.ballCount = summary[SummaryField.ballCount];
    this.bodyCount = summary[SummaryField.bodyCount];
    return STEP.read(summary);
  }

  cells(): Uint8Array {
    return this.grid(SummaryField.cells);
  }

  cellLayers(): Uint8Array {
    return this.grid(SummaryField.cellLayers);
  }

  contour(recycle: Float32Array = new Float32Array(0)): Float32Array {
    const list = granted(changetype<Pointer<i32>>(core.traceWorld(this.world)));
    return copied(recycle, list[ContourField.segments], 4 * list[ContourField.count]);
  }

  /** The answer is good until the next cast. */
  cast(rays: Float32Array, options: CastOptions = PLAIN_CAST): Float32Array {
    const count = rays.length / SWEEP_SIZE;
    this.casts = resized(this.casts, count * CAST_SIZE);
    core.castWorld(this.world, rays.dataStart, count, packCast(options), this.casts.dataStart);
    return this.casts;
  }

  close(): void {
    core.releaseWorld(this.world);
  }

  private editField(edits: Edits): void {
    const world = this.world;
    const gravity = edits.gravity;
    if (gravity) core.setWorldGravity(world, f32(gravity[0]), f32(gravity[1]));
    const cells = edits.cells;
    if (cells) core.setWorldCells(world, pointerTo<i32>(cells), cells.length / 2);
    const layers = edits.cellLayers;
    if (layers) core.setWorldCellLayers(world, pointerTo<i32>(layers), layers.length / 2);
    const discs = edits.carve;
    if (!discs) return;
    for (let at = 0; at < discs.length; at++) {
      core.carveWorld(world, discs[at].x, discs[at].y, discs[at].radius, discs[at].strength);
    }
  }

  private grid(list: SummaryField): Uint8Array {
    return copied(new Uint8Array(0), core.summariseWorld(this.world)[list], this.cellCount);
  }
}

function addOutline(world: CoreWorld, outline: Object): void {
  if (outline instanceof Circle) {
    need(core.addWorldCircle(world, (outline as Circle).circle));
  } else {
    const ends = outline as Float32Array;
    need(core.addWorldOutline(world, pointerTo<f32>(ends), ends.length / 4));
  }
}
