// The kernels for a host that brings its own shapes. The host checks every size and index, and
// frees what it creates with `release`. What there is no memory for has the address 0.

import { Pointer } from "../../core/arrays";
import { allocate } from "../../core/blocks";
import { WEAR_SIZE, WearField, WearKind } from "../../core/contract";
import { Outline } from "../../core/outline";
import { Bodies } from "./bodies";
import { touching } from "./hits";
import { Plate, Runs } from "./plate";

export function createOutline(capacity: i32): Outline {
  return Outline.create(0, capacity);
}

export function addSegment(outline: Outline, x1: f32, y1: f32, x2: f32, y2: f32): void {
  outline.add(x1, y1, x2, y2);
}

export function createBodies(count: i32): Bodies {
  const bodies = changetype<Bodies>(allocate(Bodies.bytesFor(count)));
  if (changetype<usize>(bodies)) bodies.reset(count);
  return bodies;
}

export function placeBody(
  bodies: Bodies,
  index: i32,
  outline: Outline,
  x: f32,
  y: f32,
  cos: f32,
  sin: f32,
): void {
  bodies.at(index).place(outline, x, y, cos, sin);
}

export function bodiesTouch(bodies: Bodies, one: i32, other: i32): bool {
  return touching(bodies.at(one), bodies.at(other));
}

export function createPlate(columns: i32, rows: i32): Plate {
  const plate = changetype<Plate>(allocate(Plate.bytesFor(rows)));
  if (changetype<usize>(plate)) plate.fill(columns, rows);
  return plate;
}

export function fillPlate(plate: Plate): void {
  plate.fill(plate.columns, plate.rows);
}

export function scanPlate(plate: Plate, runs: Runs): i32 {
  return plate.scan(runs);
}

/** Applies `count` records of `WearField`. */
export function wearPlate(plate: Plate, steps: Pointer<i32>, count: i32): void {
  for (let at = 0; at < count * WEAR_SIZE; at += WEAR_SIZE) {
    const kind = steps[at + WearField.kind];
    const column = steps[at + WearField.column];
    const row = steps[at + WearField.row];
    const first = steps[at + WearField.first];
    const second = steps[at + WearField.second];
    if (kind === WearKind.grind) {
      plate.grind(column, row, first, second);
    } else {
      const struck =
        kind === WearKind.shotDown
          ? plate.probeDown(column, row, plate.rows)
          : plate.probeUp(column, 0, row);
      if (struck >= 0) plate.chip(column, struck, u64(u32(first)) | (u64(second) << 32));
    }
  }
}
