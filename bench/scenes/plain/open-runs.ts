// The loops of `open-loops.ts`, set to work on the scenes in the open.

import { LEG } from "../portable/bodies.ts";
import { droppedBalls, REST_BOUNCE, TURN } from "../portable/boxes.ts";
import { GRAVITY, RADIUS } from "../portable/bricks.ts";
import { DRIFTER_RADIUS, drifters, PEG_RADIUS, pegs } from "../portable/discs.ts";
import { HEIGHT, scatteredBalls, WIDTH } from "../portable/field.ts";
import { numbers } from "../portable/lists.ts";
import { Run } from "../portable/scene.ts";
import type * as loops from "./open-loops.ts";

const FIELD = { width: WIDTH, height: HEIGHT, radius: RADIUS };

// V8 folds a closure's constants only while its function has made no other closure, and a loop is
// up to 40% slower without that. A game has one loop, so each scene gets a copy of the module.
const [EDGE, CELLS, LINE, OUTLINE, CURVES, FEW, MANY, MOVING] = [
  import.meta.glob("./open-loops.ts", { eager: true, query: "?edge" }),
  import.meta.glob("./open-loops.ts", { eager: true, query: "?cells" }),
  import.meta.glob("./open-loops.ts", { eager: true, query: "?line" }),
  import.meta.glob("./open-loops.ts", { eager: true, query: "?outline" }),
  import.meta.glob("./open-loops.ts", { eager: true, query: "?curves" }),
  import.meta.glob("./open-loops.ts", { eager: true, query: "?few" }),
  import.meta.glob("./open-loops.ts", { eager: true, query: "?many" }),
  import.meta.glob("./open-loops.ts", { eager: true, query: "?moving" }),
].map((found) => Object.values(found)[0] as typeof loops);

class LoopRun extends Run {
  constructor(
    private readonly balls: Float32Array,
    private readonly tick: () => void,
  ) {
    super();
  }

  override advance(): void {
    this.tick();
  }

  override outcome(): Float64Array[] {
    return [numbers(this.balls)];
  }
}

function boxRun({ boxLoop }: typeof loops, balls: Float32Array, forces: loops.Forces): Run {
  return new LoopRun(balls, boxLoop(FIELD, balls, forces));
}

function restRun(copy: typeof loops): Run {
  return boxRun(copy, droppedBalls(), { gravity: GRAVITY, bounce: REST_BOUNCE });
}

function discRun({ discLoop }: typeof loops, discs: Api.MovingBody[], size: number): Run {
  const balls = scatteredBalls(discs, size);
  const records = Float32Array.from(discs.flatMap(({ x, y, vx, vy }) => [x, y, vx, vy]));
  const step = discLoop(FIELD, balls, records, size);
  let tick = 0;
  return new LoopRun(balls, () => {
    const turning = (tick++ % LEG) * 4;
    records[turning + 2] *= -1;
    records[turning + 3] *= -1;
    step();
  });
}

/** By the scene's name. */
export const OPEN_RUNS: Record<string, () => Run> = {
  rest: () => restRun(EDGE),
  "rest-on-cells": () => restRun(CELLS),
  "rest-on-line": () => restRun(LINE),
  outline: () => boxRun(OUTLINE, scatteredBalls(), {}),
  curves: () => boxRun(CURVES, scatteredBalls(), { turn: TURN }),
  "pegs-200": () => discRun(FEW, pegs(200), PEG_RADIUS),
  "pegs-2k": () => discRun(MANY, pegs(2000), PEG_RADIUS),
  "moving-bodies": () => discRun(MOVING, drifters(), DRIFTER_RADIUS),
};
