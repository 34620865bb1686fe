// One game with 10,000 balls, written twice: as a cartridge, and directly on the world and the tube.

import {
  type CartridgeTube,
  cos,
  defineGame,
  type Edits,
  path,
  random,
  sin,
} from "phosphor-arcade/game";

const GRID = { columns: 20, rows: 50, cellWidth: 24, cellHeight: 12 };
const PADDLE = path(-70, 8, -64, 0, 64, 0, 70, 8, -70, 8);
const [BALLS, PADDLE_Y, MEND_TICKS] = [10_000, 560, 60];
/** Six rows of bricks, which are mended once a second. */
const WALL = Array.from({ length: 120 }, (_, at) => [100 + at, 200]).flat();

export const SWARM_WORLD = { ...GRID, radius: 1, outlines: [PADDLE] };

export function firstEdits(): Edits {
  const next = random(1);
  const ball = (angle: number): number[] => [
    2 + 476 * next(),
    150 + 400 * next(),
    3 * sin(angle),
    3 * cos(angle),
  ];
  const add = Array.from({ length: BALLS }, (_, at) => ball(at)).flat();
  return { cells: WALL, add, bodies: [{ id: 0, outline: 0, x: 240, y: PADDLE_Y }] };
}

const paddleX = (tick: number): number => 240 + 150 * sin(tick / 90);

export function editsAt(tick: number): Edits {
  return { cells: tick % MEND_TICKS === 0 ? WALL : undefined, move: [{ id: 0, x: paddleX(tick) }] };
}

export function drawSwarm(
  tube: Pick<CartridgeTube, "cells" | "dots" | "draw"> & {
    write(text: string, x: number, y: number): void;
  },
  {
    tick,
    score,
    balls,
    cells,
  }: { tick: number; score: number; balls: Float32Array; cells: Uint8Array },
): void {
  tube.cells(cells, GRID, ["blue"]);
  tube.dots(balls);
  tube.draw(PADDLE, { id: 0, x: paddleX(tick), y: PADDLE_Y, colour: "white" });
  tube.write(`${score}`, 240, 28);
}

export const swarm = defineGame({
  name: "swarm",
  version: 1,
  title: "Swarm",
  world: SWARM_WORLD,
  start: ({ world }) => void world.step(0, firstEdits()),
  tick: (_state, _input, { world, tick, addScore }) =>
    addScore(world.step(1, editsAt(tick)).broken.length),
  draw: (_state, tube, { world, tick, score }) =>
    drawSwarm(tube, { tick, score, balls: world.latest.balls, cells: world.cells() }),
});
