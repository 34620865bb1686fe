// The bricks and the pegs for a general engine: elastic circles among static shapes, in metres.

import { BALL_SIZE, TICKS_PER_SECOND } from "../../../worker/entries/engine.ts";
import * as field from "../../scenes/portable/bricks.ts";
import { PEG_RADIUS as PEG_UNITS, pegs } from "../../scenes/portable/discs.ts";
import { scatteredBalls } from "../../scenes/portable/field.ts";
import { Run } from "../../scenes/portable/scene.ts";

/** The engines are tuned for things of about a metre, so a brick is half a metre wide. */
const METRES_A_UNIT = 0.5 / field.CELL_SIZE;
const SPEED_SCALE = METRES_A_UNIT * TICKS_PER_SECOND;
export const RADIUS = field.RADIUS * METRES_A_UNIT;
export const PEG_RADIUS = PEG_UNITS * METRES_A_UNIT;
export const PADDLE_HALF = field.PADDLE_HALF * METRES_A_UNIT;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
/** Bits that let a ball meet blocks, and no other ball. */
export const Group = { block: 1, ball: 2 };

export interface Place {
  x: number;
  y: number;
}

export interface Block extends Place {
  halfWidth: number;
  halfHeight: number;
}

export interface Motion extends Place {
  vx: number;
  vy: number;
}

export interface Layout {
  gravity: number;
  walls: Block[];
  /** By cell. */
  bricks: Map<number, Block>;
  pegs: Place[];
  balls: Motion[];
  paddle?: Place;
}

/** What each engine does in its own way. */
export interface Simulation {
  /** Takes a brick out of play, or puts it back. */
  setBrick(cell: number, present: boolean): void;
  /** Plays a tick, and calls `strike` for each blow on a brick. */
  step(paddleSpeed: number, strike: (cell: number) => void): void;
  balls(): Motion[];
  close(): void;
}

export type Simulator = (layout: Layout) => Simulation;

export function peerCourt(simulate: Simulator, scene: field.BrickScene): field.Court {
  const cells = new Uint8Array(field.COLUMNS * field.ROWS);
  const pairs = field.firstBricks(scene);
  for (let at = 0; at < pairs.length; at += 2) cells[pairs[at]] = pairs[at + 1];
  const simulation = simulate(layoutOf(scene, cells));
  return {
    step(_x, vx, laid) {
      for (let at = 0; laid && at < laid.length; at += 2) {
        cells[laid[at]] = laid[at + 1];
        simulation.setBrick(laid[at], true);
      }
      const broken: number[] = [];
      simulation.step(vx * SPEED_SCALE, (cell) => {
        if (cells[cell] > 0 && --cells[cell] === 0) broken.push(cell);
      });
      for (const cell of broken) simulation.setBrick(cell, false);
      return Int32Array.from(broken);
    },
    balls: () =>
      Float32Array.from(
        simulation
          .balls()
          .flatMap(({ x, y, vx, vy }) => [
            x / METRES_A_UNIT,
            y / METRES_A_UNIT,
            vx / SPEED_SCALE,
            vy / SPEED_SCALE,
          ]),
      ),
    cells: () => cells,
    close: () => simulation.close(),
  };
}

/** The balls fall among this many pegs. The engine is not asked to report what they hit. */
export function peerPegs(simulate: Simulator, count: number): Run {
  const discs = pegs(count);
  const simulation = simulate({
    ...emptyField(scatteredBalls(discs, PEG_UNITS), field.GRAVITY),
    pegs: discs.map(({ x, y }) => placeOf(x, y)),
  });
  return Object.assign(new Run(), {
    advance: () => simulation.step(0, () => {}),
    close: () => simulation.close(),
  });
}

function layoutOf(scene: field.BrickScene, cells: Uint8Array): Layout {
  const brickAt = (cell: number): Block =>
    blockOf(cell % field.COLUMNS, Math.floor(cell / field.COLUMNS), 1, 1);
  return {
    ...emptyField(field.firstBalls(scene), scene.gravity),
    bricks: new Map(
      [...cells.keys()].filter((cell) => cells[cell]).map((cell) => [cell, brickAt(cell)]),
    ),
    paddle: placeOf(field.paddleX(0), field.PADDLE_Y),
  };
}

function emptyField(records: Float32Array, gravity: number): Layout {
  const { COLUMNS, ROWS } = field;
  const depth = 8;
  return {
    gravity: gravity * SPEED_SCALE * TICKS_PER_SECOND,
    walls: [
      blockOf(-depth, -depth, depth, ROWS + 2 * depth),
      blockOf(COLUMNS, -depth, depth, ROWS + 2 * depth),
      blockOf(0, -depth, COLUMNS, depth),
      blockOf(0, ROWS, COLUMNS, depth),
    ],
    bricks: new Map(),
    pegs: [],
    balls: Array.from({ length: records.length / BALL_SIZE }, (_, ball) => {
      const [x, y, vx, vy] = records.subarray(ball * BALL_SIZE);
      return { ...placeOf(x, y), vx: vx * SPEED_SCALE, vy: vy * SPEED_SCALE };
    }),
  };
}

function placeOf(x: number, y: number): Place {
  return { x: x * METRES_A_UNIT, y: y * METRES_A_UNIT };
}

function blockOf(column: number, row: number, columns: number, rows: number): Block {
  const half = (field.CELL_SIZE * METRES_A_UNIT) / 2;
  return {
    x: (2 * column + columns) * half,
    y: (2 * row + rows) * half,
    halfWidth: columns * half,
    halfHeight: rows * half,
  };
}
