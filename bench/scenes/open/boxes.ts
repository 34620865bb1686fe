// Balls in a box: at rest on its floor, flying in curves, and shut in by an outline.

import type { Edits, WorldOptions } from "../../../worker/entries/engine.ts";
import { boxLoop, type Forces } from "../plain/open-loops.ts";
import { CELL_SIZE, COLUMNS, RADIUS, ROWS } from "../portable/bricks.ts";
import { polygon } from "../portable/polygon.ts";
import type { Scene } from "../scene.ts";
import {
  FIELD,
  GRAVITY,
  GRID,
  type LoopRun,
  playWorld,
  scatteredBalls,
  tickPlan,
} from "./field.ts";

const { width, height } = FIELD;
const FALLING = { gravity: GRAVITY, bounce: 0.5 };
/** In radians a tick, which makes circles a little over half as wide as the field is high. */
const TURN = 0.02;

function loopOf(balls: Float32Array, forces: Forces): LoopRun {
  return { balls, advance: boxLoop(FIELD, balls, forces) };
}

/** Each is let go a little above the floor, and has stopped bouncing two seconds later. */
function droppedBalls(): Float32Array {
  const balls = scatteredBalls();
  for (let at = 0; at < balls.length; at += 4) {
    balls.set([height - RADIUS - balls[at + 1] / 32, 0, 0], at + 1);
  }
  return balls;
}

function restScene(name: string, options: Partial<WorldOptions>, floor: Edits): Scene {
  return {
    plan: tickPlan(name, 120),
    start: (engine) =>
      playWorld(engine, { ...GRID, ...FALLING, ...options }, { ...floor, add: droppedBalls() }),
    inJavaScript: () => loopOf(droppedBalls(), FALLING),
  };
}

export const REST_ON_EDGE = restScene("rest", {}, {});

export const REST_ON_CELLS = restScene(
  "rest-on-cells",
  { rows: ROWS + 1 },
  {
    cells: Int32Array.from({ length: 2 * COLUMNS }, (_, at) =>
      at % 2 ? 255 : ROWS * COLUMNS + at / 2,
    ),
  },
);

export const REST_ON_LINE = restScene(
  "rest-on-line",
  { rows: ROWS + 1, outlines: [Float32Array.of(0, 0, width, 0)] },
  { bodies: [{ id: 0, outline: 0, x: 0, y: height }] },
);

export const CURVES: Scene = {
  plan: tickPlan("curves"),
  start: (engine) =>
    playWorld(engine, { ...GRID, kinds: [{ turn: TURN }] }, { add: scatteredBalls() }),
  inJavaScript: () => loopOf(scatteredBalls(), { turn: TURN }),
};

/** The world round an outline is this many cells larger on each side. */
const MARGIN_CELLS = 24;
const MARGIN = MARGIN_CELLS * CELL_SIZE;

/** The field's four sides as a body, in the middle of a larger world. `more` are put round it. */
function outlineScene(name: string, more: Float32Array[]): Scene {
  const [x, y] = [width / 2, height / 2];
  const box = Float32Array.of(-x, -y, x, -y, x, -y, x, y, x, y, -x, y, -x, y, -x, -y);
  const outlines = [box, ...more];
  const size = { columns: COLUMNS + 2 * MARGIN_CELLS, rows: ROWS + 2 * MARGIN_CELLS };
  return {
    plan: tickPlan(name),
    start(engine) {
      const bodies = outlines.map((_, id) => ({ id, outline: id, x: MARGIN + x, y: MARGIN + y }));
      const add = scatteredBalls().map((value, at) => (at % 4 < 2 ? value + MARGIN : value));
      return playWorld(engine, { ...GRID, ...size, outlines }, { bodies, add });
    },
  };
}

export const INSIDE_OUTLINE: Scene = {
  ...outlineScene("outline", []),
  inJavaScript: () => loopOf(scatteredBalls(), {}),
};

/** The same, inside a ring of 4,096 lines that no ball can reach. */
export const INSIDE_LONG_OUTLINE = outlineScene("long-outline", [
  polygon(4096, width / 2 + MARGIN - 2, height / 2 + MARGIN - 2, 1),
]);
