// The core trusts every index and size, so a step's edits are checked whole before any is made.

import { BALL_SIZE, BallField } from "../../../assembly/core/contract.ts";
import { ID_COUNT, UNBREAKABLE } from "../../../assembly/physics/world/contract.ts";
import {
  checkInteger,
  checkKeys,
  checkList,
  checkNumber,
  checkObject,
} from "../../../common/base/checks.ts";
import { ArcadeError, quote } from "../../../common/base/errors.ts";
import { checkAt } from "../checked/kernel.ts";
import { packBodies, packMoves } from "./bodies.ts";
import { WORLD_LIMITS as LIMITS } from "./limits.ts";
import { checkLength, checkNumbers, checkTotal } from "./lists.ts";
import { kindCountOf, type Settings } from "./options.ts";
import type { Carve, WorldStep } from "./types.ts";

/** `Edits` as the core takes them. */
export interface CheckedEdits {
  gravity?: [x: number, y: number];
  cells?: Int32Array;
  cellLayers?: Int32Array;
  carve?: Carve[];
  /** How many cells the carves could both put back and dig again. */
  rebuilt: number;
  remove?: Int32Array;
  removeBodies?: number[];
  /** Records of `PutField`, and of `MoveField`. */
  bodies?: Float64Array;
  move?: Float64Array;
  set?: { ids: Int32Array; balls?: Float32Array; kinds?: Uint8Array };
  add?: Float32Array;
  addKinds?: Uint8Array;
  recycle?: WorldStep;
}

const EDITS = [
  "gravity",
  "cells",
  "cellLayers",
  "carve",
  "remove",
  "removeBodies",
  "bodies",
  "move",
  "set",
  "add",
  "addKinds",
  "recycle",
];
const KNOWN_EDITS = new Set(EDITS);
export const CARVE_FIELDS = ["x", "y", "radius", "strength"];
const PAIRS = { type: Int32Array, size: 2, most: LIMITS.cells };
const IDS = { type: Int32Array, size: 1, most: LIMITS.balls };
const KINDS = { type: Uint8Array, size: 1, most: LIMITS.balls };
const BALLS = { type: Float32Array, size: BALL_SIZE, most: LIMITS.balls };
const FAR = LIMITS.coordinate;

/** `issued` is the number of ids that balls have had. */
export function checkEdits(value: unknown, settings: Settings, issued: number): CheckedEdits {
  const given = checkObject("bad-input", "edits", value);
  for (const key in given) if (!KNOWN_EDITS.has(key)) checkKeys("bad-input", "edits", given, EDITS);
  const { gravity, cells, cellLayers, remove, removeBodies, bodies, move, set, addKinds } = given;
  const carve = given.carve === undefined ? undefined : checkCarves(given.carve);
  const add = given.add === undefined ? undefined : checkNumbers("add", given.add, BALLS);
  const { cellWidth, cellHeight, outlines } = settings;
  if (add)
    checkBalls("add", add, settings, LIMITS.ballSpeed * cellWidth, LIMITS.ballSpeed * cellHeight);
  const added = (add?.length ?? 0) / BALL_SIZE;
  return {
    gravity: gravity === undefined ? undefined : checkGravity(gravity, settings),
    cells: cells === undefined ? undefined : checkPairs("cells", cells, settings),
    cellLayers:
      cellLayers === undefined ? undefined : checkPairs("cellLayers", cellLayers, settings),
    carve,
    rebuilt: carve ? cellsRebuilt(carve, settings) : 0,
    remove: remove === undefined ? undefined : checkIds("remove", remove, issued),
    removeBodies: removeBodies === undefined ? undefined : checkBodyIds(removeBodies),
    bodies:
      bodies === undefined
        ? undefined
        : packBodies(checkLength("bodies", bodies, LIMITS.bodies), outlines.length),
    move: move === undefined ? undefined : packMoves(checkLength("move", move, LIMITS.bodies)),
    set: set === undefined ? undefined : checkChanges(set, settings, issued),
    add,
    addKinds:
      addKinds === undefined ? undefined : checkKinds("addKinds", addKinds, added, settings),
    recycle: checkSpent(given.recycle as WorldStep | undefined),
  };
}

function checkSpent(step: WorldStep | undefined): WorldStep | undefined {
  if (step === undefined || ArrayBuffer.isView(step?.balls)) return step;
  throw new ArcadeError(
    "bad-input",
    `recycle must be an earlier step's result, not ${quote(step)}`,
  );
}

export function checkGravity(value: unknown, settings: Settings): [number, number] {
  const [x, y] = checkList("bad-input", "gravity", value, 2, 2);
  const strongest = (cell: number) =>
    Math.max(LIMITS.gravity * cell, Math.fround(LIMITS.gravity * cell));
  const [across, down] = [strongest(settings.cellWidth), strongest(settings.cellHeight)];
  return [
    checkNumber("bad-input", "gravity[0]", x, -across, across),
    checkNumber("bad-input", "gravity[1]", y, -down, down),
  ];
}

/** Pairs of a cell and a byte. */
function checkPairs(name: string, value: unknown, { columns, rows }: Settings): Int32Array {
  const pairs = checkNumbers(name, value, PAIRS);
  for (let at = 0; at < pairs.length; at += 2) {
    checkAt(name, pairs, at, 0, columns * rows - 1);
    checkAt(name, pairs, at + 1, 0, UNBREAKABLE);
  }
  return pairs;
}

function checkIds(name: string, value: unknown, issued: number): Int32Array {
  const ids = checkNumbers(name, value, IDS);
  const end = Math.min(issued, ID_COUNT);
  for (let at = 0; at < ids.length; at++) {
    if (ids[at] < 0 || ids[at] >= end)
      throw new ArcadeError(
        "bad-input",
        `${name}[${at}] is ${ids[at]}, an id that no ball has had`,
      );
  }
  return ids;
}

function checkChanges(value: unknown, settings: Settings, issued: number): CheckedEdits["set"] {
  const given = checkObject("bad-input", "set", value);
  checkKeys("bad-input", "set", given, ["ids", "balls", "kinds"]);
  const ids = checkIds("set.ids", given.ids, issued);
  const kinds =
    given.kinds === undefined
      ? undefined
      : checkKinds("set.kinds", given.kinds, ids.length, settings);
  if (given.balls === undefined) return { ids, kinds };
  const balls = checkNumbers("set.balls", given.balls, BALLS);
  checkOneEach("set.balls", balls.length / BALL_SIZE, ids.length);
  checkLiveBalls("set.balls", balls, settings);
  return { ids, balls, kinds };
}

export function checkKinds(
  name: string,
  value: unknown,
  balls: number,
  settings: Settings,
): Uint8Array {
  const kinds = checkNumbers(name, value, KINDS);
  const last = kindCountOf(settings) - 1;
  checkOneEach(name, kinds.length, balls);
  for (let at = 0; at < kinds.length; at++) if (kinds[at] > last) checkAt(name, kinds, at, 0, last);
  return kinds;
}

function checkOneEach(name: string, count: number, balls: number): void {
  if (count !== balls)
    throw new ArcadeError(
      "bad-input",
      `${name} must have one for each of ${balls} balls, and has ${count}`,
    );
}

/**
 * For balls that a world may have given out. A fall takes one past the speed at which it may be
 * added, and where cells are not square a turn does too, so the limit is far above any of that.
 */
export function checkLiveBalls(name: string, balls: Float32Array, settings: Settings): void {
  const fastest = 16 * LIMITS.ballSpeed * Math.max(settings.cellWidth, settings.cellHeight);
  checkBalls(name, balls, settings, fastest, fastest);
}

/** The speeds are the most on each axis. */
function checkBalls(
  name: string,
  balls: Float32Array,
  settings: Settings,
  speedAcross: number,
  speedDown: number,
): void {
  const width = Math.fround(settings.columns * settings.cellWidth);
  const height = Math.fround(settings.rows * settings.cellHeight);
  const across = Math.fround(speedAcross);
  const down = Math.fround(speedDown);
  for (let at = 0; at < balls.length; at += BALL_SIZE) {
    const x = balls[at + BallField.x];
    const y = balls[at + BallField.y];
    const isInside = x >= 0 && x <= width && y >= 0 && y <= height;
    if (
      isInside &&
      Math.abs(balls[at + BallField.vx]) <= across &&
      Math.abs(balls[at + BallField.vy]) <= down
    )
      continue;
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
function cellsRebuilt(carves: readonly Carve[], settings: Settings): number {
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
