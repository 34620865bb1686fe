import {
  BALL_SIZE,
  CellPart,
  CONTACT_SIZE,
  HIT_SIZE,
  RUN_SIZE,
  SWEEP_SIZE,
  WEAR_SIZE,
} from "../../../assembly/core/contract";
import { Outline } from "../../../assembly/core/outline";
import { BallBatch } from "../../../assembly/physics/kernels/ball-batch";
import { Bodies } from "../../../assembly/physics/kernels/bodies";
import * as core from "../../../assembly/physics/kernels/index";
import { Plate, Runs } from "../../../assembly/physics/kernels/plate";
import { TARGET_SIZE } from "../../scenes/portable/hits";
import { granted, need } from "../system";
import { copied, pointerTo, resized } from "./lists";
import { WorldOptions } from "./types";

export class BallStep {
  balls: Float32Array = new Float32Array(0);
  contacts: Int32Array = new Int32Array(0);
}

/** Its bricks always tunnel, and a step's contacts must fit in one of the core's lots. */
export class BallKernel {
  private readonly batch: BallBatch;
  private readonly last: BallStep = new BallStep();

  constructor(options: WorldOptions) {
    const width = f32(options.cellWidth);
    const height = f32(options.cellHeight);
    const grid = core.createGrid(
      options.columns,
      options.rows,
      width,
      height,
      width,
      height / 8,
      0,
      0,
      0,
    );
    this.batch = granted(core.createBatch(granted(grid)));
  }

  setCells(cells: Uint8Array): void {
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell]) core.setBatchCell(this.batch, cell, CellPart.core | CellPart.side);
    }
  }

  setBalls(balls: Float32Array): void {
    need(core.writeBalls(this.batch, pointerTo<f32>(balls), balls.length / BALL_SIZE));
    this.last.balls = balls.slice();
  }

  step(ticks: i32): BallStep {
    const last = this.last;
    const contacts = core.stepBatch(this.batch, ticks);
    need(contacts >= 0);
    last.contacts = copied(last.contacts, core.batchContacts(this.batch), contacts * CONTACT_SIZE);
    core.readBalls(this.batch, pointerTo<f32>(last.balls));
    return last;
  }
}

export class HitsOptions {
  outlines!: Float32Array[];
}

export class HitKernel {
  private readonly outlines: usize[];
  private bodies: Bodies = changetype<Bodies>(0);
  private hits: Float32Array = new Float32Array(0);

  constructor(options: HitsOptions) {
    this.outlines = options.outlines.map<usize>((ends: Float32Array): usize => outlineOf(ends));
  }

  setBodies(records: Float32Array): void {
    this.bodies = granted(core.createBodies(records.length / TARGET_SIZE));
    for (let index = 0; index < records.length / TARGET_SIZE; index++) {
      const body = records.subarray(index * TARGET_SIZE);
      const outline = changetype<Outline>(this.outlines[i32(body[0])]);
      core.placeBody(this.bodies, index, outline, body[1], body[2], body[3], body[4]);
    }
  }

  sweep(sweeps: Float32Array): Float32Array {
    const count = sweeps.length / SWEEP_SIZE;
    this.hits = resized(this.hits, count * HIT_SIZE);
    core.sweepMany(this.bodies, pointerTo<f32>(sweeps), count, pointerTo<f32>(this.hits));
    return this.hits;
  }
}

function outlineOf(ends: Float32Array): usize {
  const outline = granted(core.createOutline(ends.length / 4));
  for (let at = 0; at < ends.length; at += 4) {
    core.addSegment(outline, ends[at], ends[at + 1], ends[at + 2], ends[at + 3]);
  }
  return changetype<usize>(outline);
}

export class PlateKernel {
  private readonly plate: Plate;
  private readonly found: Int32Array;

  constructor(options: WorldOptions) {
    this.plate = granted(core.createPlate(options.columns, options.rows));
    this.found = new Int32Array(Plate.mostRuns(options.columns, options.rows) * RUN_SIZE);
  }

  fill(): void {
    core.fillPlate(this.plate);
  }

  wear(steps: Int32Array, recycle: Int32Array): Int32Array {
    core.wearPlate(this.plate, pointerTo<i32>(steps), steps.length / WEAR_SIZE);
    const runs = core.scanPlate(this.plate, changetype<Runs>(this.found.dataStart));
    return copied(recycle, this.found.dataStart, runs * RUN_SIZE);
  }
}
