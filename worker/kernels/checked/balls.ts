import { BALL_SIZE, BallField, CellPart } from "../../../assembly/core/contract.ts";
import { checkInteger } from "../../../common/base/checks.ts";
import { Closable } from "../../../common/base/closable.ts";
import { ArcadeError } from "../../../common/base/errors.ts";
import { BallGrid, type GridShape } from "../balls.ts";
import type { PhysicsCore } from "../exports.ts";
import { Cell, KERNEL_LIMITS as LIMITS } from "../records.ts";
import type { BallKernel, BallStep } from "../types.ts";
import { checkGrid, GRID_OPTIONS } from "./grid.ts";
import { checkAt, checkOptions, checkRecords } from "./kernel.ts";
import { KnownCells } from "./known-cells.ts";

const BALLS = { type: Float32Array, size: BALL_SIZE, most: LIMITS.balls };
const CELLS = { type: Uint8Array, size: 1, most: Number.POSITIVE_INFINITY };
const RIM_SHARE = 1 / 8;

export class CheckedBalls extends Closable<BallGrid> implements BallKernel {
  readonly #shape: GridShape;
  readonly #cells: KnownCells;
  /** Where the core has the right edge. It adds up the columns in f32. */
  #right = 0;
  /** The most contacts that a tick could bring. A bounce changes no speed, so it stays true. */
  #contactsATick = 0;

  constructor(core: PhysicsCore, options: unknown, onClose: () => void) {
    const shape = shapeOf(options);
    super("kernel", new BallGrid(core, shape), onClose);
    this.#shape = shape;
    this.#cells = new KnownCells(shape.columns * shape.rows);
    for (let column = 0; column < shape.columns; column++) {
      this.#right = Math.fround(this.#right + Math.fround(shape.cellWidth));
    }
  }

  setCells(cells: Uint8Array): void {
    const grid = this.live;
    const { columns, rows, rim } = this.#shape;
    checkRecords("bad-input", "cells", cells, CELLS);
    if (cells.length !== columns * rows) {
      const message = `cells must have ${columns} × ${rows} numbers, and has ${cells.length}`;
      throw new ArcadeError("bad-input", message);
    }
    const parts = {
      [Cell.empty]: 0,
      [Cell.brick]: rim > 0 ? CellPart.core | CellPart.side : CellPart.whole,
      [Cell.wall]: CellPart.whole,
      [Cell.passable]: CellPart.whole | CellPart.passable,
    };
    const changed = this.#cells.differences(cells);
    for (const at of changed) checkAt("cells", cells, at, 0, Cell.passable);
    for (const at of changed) {
      this.#cells.set(at, cells[at]);
      grid.setCell(at, parts[cells[at] as Cell]);
    }
  }

  setBalls(balls: Float32Array): void {
    const grid = this.live;
    checkRecords("bad-input", "balls", balls, BALLS);
    const { columns, rows, cellWidth, cellHeight, rim } = this.#shape;
    const bottom = Math.fround(rows * Math.fround(cellHeight));
    const width = Math.max(Math.fround(columns * cellWidth), this.#right);
    const height = Math.max(Math.fround(rows * cellHeight), bottom);
    const fastestX = Math.fround(LIMITS.ballSpeed * cellWidth);
    const fastestY = Math.fround(LIMITS.ballSpeed * cellHeight);
    const inside = balls.slice();
    let contacts = 0;
    for (let at = 0; at < balls.length; at += BALL_SIZE) {
      const x = checkAt("balls", balls, at + BallField.x, 0, width);
      const y = checkAt("balls", balls, at + BallField.y, 0, height);
      const vx = checkAt("balls", balls, at + BallField.vx, -fastestX, fastestX);
      const vy = checkAt("balls", balls, at + BallField.vy, -fastestY, fastestY);
      inside[at + BallField.x] = Math.min(x, this.#right);
      inside[at + BallField.y] = Math.min(y, bottom);
      contacts += 2 + Math.abs(vx) / cellWidth + Math.abs(vy) / (rim || cellHeight);
    }
    grid.setBalls(inside);
    this.#contactsATick = contacts;
  }

  step(ticks = 1): BallStep {
    const grid = this.live;
    checkInteger("bad-input", "ticks", ticks, 0, LIMITS.contacts);
    const most = Math.floor(LIMITS.contacts / this.#contactsATick);
    if (ticks > most) {
      const message = `these balls can take at most ${most} ticks a call, not ${ticks}`;
      throw new ArcadeError("too-large", message);
    }
    return { contacts: grid.step(ticks), balls: grid.balls() };
  }
}

function shapeOf(options: unknown): GridShape {
  const { tunnelling, ...grid } = checkGrid(
    checkOptions(options, GRID_OPTIONS),
    LIMITS.gridSide,
    LIMITS.gridCells,
  );
  const rim = tunnelling ? grid.cellHeight * RIM_SHARE : 0;
  return { ...grid, sideWidth: grid.cellWidth, rim, inset: 0 };
}
