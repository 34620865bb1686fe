// One ball, which flies to and fro along the top of a world, above any number of still bodies.

import { polygon } from "../portable/polygon.ts";
import type { Scene } from "../scene.ts";
import { GRID, playWorld, tickPlan } from "./field.ts";

const ACROSS = 160;
const PITCH = 16;

/** Each call's result lists every body. With many `ticks` in a call, that counts for little. */
export function stillBodies(count: number, ticks = 1): Scene {
  const options = { ...GRID, columns: 330, rows: 220, outlines: [polygon(6, 4, 4, 1)] };
  return {
    plan: tickPlan(ticks > 1 ? "still-bodies-ticks" : "still-bodies", 60, 1),
    start(engine) {
      const bodies = Array.from({ length: count }, (_, id) => ({
        id,
        outline: 0,
        x: PITCH * (2 + (id % ACROSS)),
        y: PITCH * (6 + Math.floor(id / ACROSS)),
      }));
      return playWorld(engine, options, { bodies, add: Float32Array.of(20, 20, 4, 0) }, { ticks });
    },
  };
}
