// Makes the calls on a world that `worker/kernels/world/world.ts` makes, without its checks.

import { Pointer } from "../../assembly/core/arrays";
import { BALL_SIZE } from "../../assembly/core/contract";
import {
  FIRST_LAYER,
  POSE_SIZE,
  PUT_SIZE,
  PutField,
  SummaryField,
  TOUCH_SIZE,
  WorldField,
} from "../../assembly/physics/world/contract";
import { usualGrid } from "../../assembly/physics/world/create";
import { usualKind } from "../../assembly/physics/world/define-kind";
import {
  addWorldBalls,
  addWorldOutline,
  beginStep,
  createWorld,
  putWorldBodies,
  releaseWorld,
  reserveWorld,
  settleWorld,
  stepWorld,
} from "../../assembly/physics/world/index";
import { World } from "../../assembly/physics/world/world";
import { Rock } from "../scenes/portable/rocks";
import { Outbox } from "./run";
import { need } from "./system";

const RECORD = new StaticArray<f64>(PUT_SIZE);
const OUTBOX = new Outbox();

/** A step is `begin`, then any edits, then `finish`. */
export class WorldHost {
  readonly world: World;
  summary: Pointer<i32> = changetype<Pointer<i32>>(0);

  constructor(columns: i32, rows: i32, cellSize: f64, radius: f64, gravity: f64) {
    const grid = usualGrid(columns, rows, cellSize);
    grid[WorldField.gravity] = gravity;
    const world = createWorld(grid, usualKind(radius), 1);
    need(world !== null);
    this.world = changetype<World>(world);
  }

  addOutline(ends: Float32Array): void {
    need(addWorldOutline(this.world, changetype<Pointer<f32>>(ends.dataStart), ends.length / 4));
  }

  reserve(balls: i32, bodies: i32, rebuilt: i32): void {
    need(reserveWorld(this.world, balls, bodies, rebuilt));
  }

  begin(): void {
    beginStep(this.world);
  }

  put(body: Rock): void {
    RECORD[PutField.id] = body.id;
    RECORD[PutField.outline] = body.outline;
    RECORD[PutField.x] = body.x;
    RECORD[PutField.y] = body.y;
    RECORD[PutField.angle] = body.angle;
    RECORD[PutField.scale] = body.scale;
    RECORD[PutField.vx] = body.vx;
    RECORD[PutField.vy] = body.vy;
    RECORD[PutField.spin] = body.spin;
    RECORD[PutField.layer] = FIRST_LAYER;
    RECORD[PutField.mask] = -1;
    putWorldBodies(this.world, changetype<usize>(RECORD), 1);
  }

  finish(ticks: i32, added: Float32Array | null = null): void {
    settleWorld(this.world);
    if (added) addWorldBalls(this.world, added.dataStart, 0, added.length / BALL_SIZE);
    this.summary = stepWorld(this.world, ticks);
    this.copyOut(SummaryField.balls, SummaryField.ballCount, BALL_SIZE);
    this.copyOut(SummaryField.ids, SummaryField.ballCount, 1);
    this.copyOut(SummaryField.broken, SummaryField.brokenCount, 1);
    this.copyOut(SummaryField.poses, SummaryField.bodyCount, POSE_SIZE);
    this.copyOut(SummaryField.touches, SummaryField.touchCount, TOUCH_SIZE);
  }

  close(): void {
    releaseWorld(this.world);
  }

  private copyOut(list: SummaryField, count: SummaryField, size: i32): void {
    OUTBOX.copy(this.summary[list], this.summary[count] * size * sizeof<f32>());
  }
}
