import { Pointer } from "../../assembly/core/arrays";
import {
  BALL_SIZE,
  CellPart,
  CONTACT_SIZE,
  HIT_SIZE,
  RUN_SIZE,
} from "../../assembly/core/contract";
import { Outline } from "../../assembly/core/outline";
import { BallBatch } from "../../assembly/physics/kernels/ball-batch";
import { Bodies } from "../../assembly/physics/kernels/bodies";
import {
  addSegment,
  batchContacts,
  createBatch,
  createBodies,
  createGrid,
  createOutline,
  createPlate,
  fillPlate,
  placeBody,
  readBalls,
  scanPlate,
  setBatchCell,
  stepBatch,
  sweepMany,
  wearPlate,
  writeBalls,
} from "../../assembly/physics/kernels/index";
import { Plate, Runs } from "../../assembly/physics/kernels/plate";
import {
  BallPlan,
  BRICK_HEIGHT,
  BRICK_WIDTH,
  GRID_COLUMNS,
  GRID_ROWS,
  gridBalls,
  gridCells,
  TICKS_A_CALL,
} from "../scenes/portable/balls";
import { Digest } from "../scenes/portable/digest";
import { ErosionPlan, plateLives } from "../scenes/portable/erosion";
import {
  HitPlan,
  pins,
  SWEEPS,
  TARGET_SIZE,
  targetOutlines,
  targets,
} from "../scenes/portable/hits";
import { addList, Run } from "./run";
import { need } from "./system";

export class BallRun extends Run {
  private readonly batch: BallBatch;
  private readonly balls: Float32Array;
  private readonly contacts: i32[] = [];

  constructor(plan: BallPlan) {
    super();
    const width = f32(BRICK_WIDTH);
    const height = f32(BRICK_HEIGHT);
    const grid = createGrid(GRID_COLUMNS, GRID_ROWS, width, height, width, height / 8, 0, 0, 0);
    need(changetype<usize>(grid) !== 0);
    this.batch = createBatch(grid);
    this.balls = gridBalls(plan);
    need(
      changetype<usize>(this.batch) !== 0 &&
        writeBalls(this.batch, changetype<Pointer<f32>>(this.balls.dataStart), plan.balls),
    );
    const cells = gridCells();
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell]) setBatchCell(this.batch, cell, CellPart.core | CellPart.side);
    }
  }

  advance(): void {
    const contacts = this.contacts;
    contacts.length = 0;
    for (let count = -1; count < 0; ) {
      count = stepBatch(this.batch, TICKS_A_CALL);
      const from = contacts.length;
      contacts.length += abs(count) * CONTACT_SIZE;
      const bytes = (contacts.length - from) * sizeof<i32>();
      memory.copy(contacts.dataStart + from * sizeof<i32>(), batchContacts(this.batch), bytes);
    }
    readBalls(this.batch, changetype<Pointer<f32>>(this.balls.dataStart));
  }

  addOutcome(digest: Digest): void {
    addList<f32>(digest, this.balls.dataStart, this.batch.count * BALL_SIZE);
    addList<i32>(digest, this.contacts.dataStart, this.contacts.length);
  }
}

export class HitRun extends Run {
  private readonly bodies: Bodies;
  private readonly sweeps: Float32Array;
  private readonly hits: StaticArray<f32> = new StaticArray<f32>(SWEEPS * HIT_SIZE);

  constructor(plan: HitPlan) {
    super();
    const poses = targets();
    this.bodies = createBodies(poses.length / TARGET_SIZE);
    this.sweeps = pins(plan);
    need(changetype<usize>(this.bodies) !== 0);
    const outlines = targetOutlines().map<usize>((ends: Float32Array): usize => outlineOf(ends));
    for (let at = 0; at < poses.length; at += TARGET_SIZE) {
      const outline = changetype<Outline>(outlines[i32(poses[at])]);
      placeBody(
        this.bodies,
        at / TARGET_SIZE,
        outline,
        poses[at + 1],
        poses[at + 2],
        poses[at + 3],
        poses[at + 4],
      );
    }
  }

  advance(): void {
    sweepMany(
      this.bodies,
      changetype<Pointer<f32>>(this.sweeps.dataStart),
      SWEEPS,
      changetype<Pointer<f32>>(this.hits),
    );
  }

  addOutcome(digest: Digest): void {
    addList<f32>(digest, changetype<usize>(this.hits), this.hits.length);
  }
}

function outlineOf(ends: Float32Array): usize {
  const outline = createOutline(ends.length / 4);
  need(changetype<usize>(outline) !== 0);
  for (let at = 0; at < ends.length; at += 4) {
    addSegment(outline, ends[at], ends[at + 1], ends[at + 2], ends[at + 3]);
  }
  return changetype<usize>(outline);
}

export class ErosionRun extends Run {
  private readonly plate: Plate;
  private readonly lives: Int32Array[][];
  private readonly totals: Int32Array;
  private readonly runs: Int32Array;
  private length: i32 = 0;
  private call: i32 = 0;

  constructor(plan: ErosionPlan) {
    super();
    this.plate = createPlate(plan.columns, plan.rows);
    this.lives = plateLives(plan);
    this.totals = new Int32Array(plan.cycle);
    this.runs = new Int32Array(Plate.mostRuns(plan.columns, plan.rows) * RUN_SIZE);
    need(changetype<usize>(this.plate) !== 0);
  }

  advance(): void {
    const life = this.call++ % this.lives.length;
    const steps = this.lives[life];
    this.totals[life] = 0;
    fillPlate(this.plate);
    for (let at = 0; at < steps.length; at++) {
      wearPlate(this.plate, changetype<Pointer<i32>>(steps[at].dataStart), 1);
      this.length = scanPlate(this.plate, changetype<Runs>(this.runs.dataStart)) * RUN_SIZE;
      this.totals[life] += this.length;
    }
  }

  addOutcome(digest: Digest): void {
    addList<i32>(digest, this.totals.dataStart, this.totals.length);
    addList<i32>(digest, this.runs.dataStart, this.length);
  }
}
