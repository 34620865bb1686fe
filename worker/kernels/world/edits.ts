// The core trusts every index and size, so a step's edits are checked whole before any is made.

import { BALL_SIZE, BallField } from "../../../assembly/core/contract.ts";
import { ID_COUNT, UNBREAKABLE } from "../../../assembly/physics/world/contract.ts";
import { checkInteger, checkKeys, checkNumber, checkObject } from "../../../common/base/checks.ts";
import { ArcadeError, quote } from "../../../common/base/errors.ts";
import { checkAt, checkRecords } from "../checked/kernel.ts";
import { KERNEL_LIMITS } from "../records.ts";
import { WORLD_LIMITS as LIMITS } from "./limits.ts";
import type { Settings } from "./options.ts";
import type { Carve, Edits } from "./types.ts";

const EDITS = ["cells", "carve", "remove", "removeBodies", "bodies", "add", "recycle"];
const CARVE = ["x", "y", "radius", "strength"];
const PAIRS = { type: Int32Array, size: 2, most: LIMITS.cells };
const IDS = { type: Int32Array, size: 1, most: LIMITS.balls };
const BALLS = { type: Float32Array, size: BALL_SIZE, most: LIMITS.balls };
const FAR = KERNEL_LIMITS.coordinate;

/** Checks all but the bodies themselves. `issued` is the number of ids that balls have had. */
export function checkEdits(value: unknown, settings: Settings, issued: number): Edits {
  const given = checkObject("bad-input", "edits", value);
  checkKeys("bad-input", "edits", given, EDITS);
  const { cells, carve, remove, removeBodies, bodies, add, recycle } = given as Edits;
  if (cells !== undefined) checkCells(cells, settings);
  if (remove !== undefined) checkIds(remove, issued);
  if (add !== undefined) checkBalls("add", add, settings, LIMITS.ballSpeed);
  if (bodies !== undefined) checkLength("bodies", bodies, LIMITS.bodies);
  if (recycle !== undefined && !ArrayBuffer.isView(recycle?.balls)) {
    throw new ArcadeError(
      "bad-input",
      `recycle must be an earlier step's result, not ${quote(recycle)}`,
    );
  }
  return {
    cells,
    carve: carve === undefined ? undefined : checkCarves(carve),
    remove,
    removeBodies: removeBodies === undefined ? undefined : checkBodyIds(removeBodies),
    bodies,
    add,
    recycle,
  };
}

function checkCells(pairs: Int32Array, { columns, rows }: Settings): void {
  checkRecords("bad-input", "cells", pairs, PAIRS);
  for (let at = 0; at < pairs.length; at += 2) {
    checkAt("cells", pairs, at, 0, columns * rows - 1);
    checkAt("cells", pairs, at + 1, 0, UNBREAKABLE);
  }
}

function checkIds(ids: Int32Array, issued: number): void {
  checkRecords("bad-input", "remove", ids, IDS);
  const end = Math.min(issued, ID_COUNT);
  const at = ids.findIndex((id) => id < 0 || id >= end);
  if (at >= 0)
    throw new ArcadeError("bad-input", `remove[${at}] is ${ids[at]}, an id that no ball has had`);
}

/** `speed` is the most on each axis, in cells a tick. */
export function checkBalls(
  name: string,
  balls: Float32Array,
  settings: Settings,
  speed: number,
): void {
  checkRecords("bad-input", name, balls, BALLS);
  const width = Math.fround(settings.columns * settings.cellWidth);
  const height = Math.fround(settings.rows * settings.cellHeight);
  const across = Math.fround(speed * settings.cellWidth);
  const down = Math.fround(speed * settings.cellHeight);
  for (let at = 0; at < balls.length; at += BALL_SIZE) {
    checkAt(name, balls, at + BallField.x, 0, width);
    checkAt(name, balls, at + BallField.y, 0, height);
    checkAt(name, balls, at + BallField.vx, -across, across);
    checkAt(name, balls, at + BallField.vy, -down, down);
  }
}

function checkBodyIds(ids: unknown): number[] {
  return Array.from(checkLength("removeBodies", ids, LIMITS.balls), (id, at) =>
    checkInteger("bad-input", `removeBodies[${at}]`, id, 0, LIMITS.id),
  );
}

function checkCarves(carves: unknown): Carve[] {
  const checked: Carve[] = [];
  for (const value of checkLength("carve", carves, LIMITS.carves)) {
    try {
      const carve = checkObject("bad-input", "it", value);
      checkKeys("bad-input", "it", carve, CARVE);
      checked.push({
        x: checkNumber("bad-input", "x", carve.x, -FAR, FAR),
        y: checkNumber("bad-input", "y", carve.y, -FAR, FAR),
        radius: checkNumber("bad-input", "radius", carve.radius, 0, FAR),
        strength: checkInteger("bad-input", "strength", carve.strength, 0, UNBREAKABLE),
      });
    } catch (error) {
      throw new ArcadeError("bad-input", `carve[${checked.length}]: ${(error as Error).message}`);
    }
  }
  return checked;
}

/** Checks the carves' area. Returns how many cells they could both put back and dig again. */
export function cellsRebuilt(carves: readonly Carve[], settings: Settings): number {
  let dug = 0;
  let filled = 0;
  for (const { radius, strength } of carves) {
    const columns = Math.min(Math.floor((2 * radius) / settings.cellWidth) + 2, settings.columns);
    const rows = Math.min(Math.floor((2 * radius) / settings.cellHeight) + 2, settings.rows);
    if (strength === 0) dug += columns * rows;
    else filled += columns * rows;
  }
  checkTotal("cells around the carves", dug + filled, LIMITS.carvedCells);
  return Math.min(dug, filled);
}

export function checkTotal(things: string, total: number, most: number): void {
  if (total > most)
    throw new ArcadeError("too-large", `that makes ${total} ${things}, and the limit is ${most}`);
}

function checkLength(name: string, list: unknown, most: number): unknown[] {
  if (!Array.isArray(list))
    throw new ArcadeError("bad-input", `${name} must be a list, not ${quote(list)}`);
  checkTotal(`items in ${name}`, list.length, most);
  return list;
}
