import type { Address, Core } from "../core/core.ts";
import type { WorldExports } from "./world/exports.ts";

/** What `assembly/physics/kernels/index.ts` exports, and the world. */
export interface PhysicsExports extends WorldExports {
  createOutline(capacity: number): Address;
  addSegment(outline: Address, x1: number, y1: number, x2: number, y2: number): void;
  createBodies(count: number): Address;
  placeBody(
    bodies: Address,
    index: number,
    outline: Address,
    x: number,
    y: number,
    cos: number,
    sin: number,
  ): void;
  bodiesTouch(bodies: Address, one: number, other: number): 0 | 1;
  sweepMany(bodies: Address, sweeps: Address, count: number, hits: Address): void;
  sweepEffort(bodies: Address, sweeps: Address, count: number, most: number): number;
  touchEffort(bodies: Address, one: number, other: number): number;
  createPlate(columns: number, rows: number): Address;
  fillPlate(plate: Address): void;
  scanPlate(plate: Address, runs: Address): number;
  wearPlate(plate: Address, steps: Address, count: number): void;
  createGrid(
    columns: number,
    rows: number,
    cellWidth: number,
    cellHeight: number,
    sideWidth: number,
    rim: number,
    inset: number,
    apron: number,
    open: number,
  ): Address;
  createBatch(grid: Address): Address;
  releaseBatch(batch: Address): void;
  setBatchCell(batch: Address, cell: number, parts: number): void;
  writeBalls(batch: Address, records: Address, count: number): 0 | 1;
  readBalls(batch: Address, records: Address): void;
  stepBatch(batch: Address, ticks: number): number;
  batchContacts(batch: Address): Address;
}

/** A build of the core that includes the physics' exports. */
export type PhysicsCore = Core<PhysicsExports>;
