import { BALL_SIZE, type CellPart, CONTACT_SIZE } from "../../assembly/core/contract.ts";
import { type Address, granted } from "../core/core.ts";
import type { PhysicsCore } from "./exports.ts";

export interface GridShape {
  columns: number;
  rows: number;
  cellWidth: number;
  cellHeight: number;
  /** The width of the first and the last column. */
  sideWidth: number;
  /** How far a core is inset at top and bottom, and beside a side wall. */
  rim: number;
  inset: number;
  /** The `Edge`s through which a ball leaves. The others reflect. */
  open: number;
}

/** Any number of balls in a grid, swept by the very code that the brick games use. */
export class BallGrid {
  private readonly core: PhysicsCore;
  private readonly batch: Address;
  private count = 0;
  /** Where the balls come in and go out, so that a step allocates nothing in the core. */
  private records: Address = 0;

  constructor(core: PhysicsCore, shape: GridShape) {
    const { columns, rows, cellWidth, cellHeight, sideWidth, rim, inset, open } = shape;
    const { createGrid, createBatch } = core.exports;
    const sizes = [cellWidth, cellHeight, sideWidth, rim, inset] as const;
    this.core = core;
    this.batch = granted(createBatch(granted(createGrid(columns, rows, ...sizes, 0, open))));
  }

  setCell(cell: number, parts: CellPart): void {
    this.core.exports.setBatchCell(this.batch, cell, parts);
  }

  /** Takes records of `BallField`. */
  setBalls(balls: Float32Array): void {
    const { release, writeBalls } = this.core.exports;
    const records = this.core.store(balls);
    const written = writeBalls(this.batch, records, balls.length / BALL_SIZE);
    release(written ? this.records : records);
    granted(written);
    this.records = records;
    this.count = balls.length / BALL_SIZE;
  }

  balls(): Float32Array {
    this.core.exports.readBalls(this.batch, this.records);
    return this.core.floats(this.records, this.count * BALL_SIZE).slice();
  }

  /** Returns records of `ContactField`, by tick and then by ball. */
  step(ticks: number): Int32Array {
    const core = this.core;
    const batch = this.batch;
    const lots: Int32Array[] = [];
    let count: number;
    do {
      count = core.exports.stepBatch(batch, ticks);
      lots.push(
        core.ints(core.exports.batchContacts(batch), Math.abs(count) * CONTACT_SIZE).slice(),
      );
    } while (count < 0);
    return lots.length === 1 ? lots[0] : joined(lots);
  }

  close(): void {
    this.core.exports.release(this.records);
    this.core.exports.releaseBatch(this.batch);
  }
}

function joined(lots: Int32Array[]): Int32Array {
  const all = new Int32Array(lots.reduce((sum, lot) => sum + lot.length, 0));
  let at = 0;
  for (const lot of lots) {
    all.set(lot, at);
    at += lot.length;
  }
  return all;
}
