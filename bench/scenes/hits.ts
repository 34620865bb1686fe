import { SWEEP_SIZE, TUBE_HEIGHT, TUBE_WIDTH } from "../../assembly/contract.ts";
import { POSES, SwarfShape } from "../../assembly/swarf/contract.ts";
import type { Core } from "../../worker/engine/core.ts";
import { readOutlines } from "../../worker/engine/output.ts";
import { HitScene, type PosedOutline } from "../../worker/kernels/index.ts";
import { randomDirection, randomSource, type Scene } from "./scene.ts";

const SWEEPS = 20_000;
/** A pin's length and its travel in a tick. */
const SWEEP_LENGTH = 21;
const FORMATION = { columns: 11, rows: 5, x: 70, y: 108, pitchX: 34, pitchY: 32 };

/** Swarf's full formation, each fastener in a seeded pose and turned to a seeded angle. */
function formation(core: Core, random: () => number): PosedOutline[] {
  const outlines = readOutlines(core, "swarf");
  const { columns, rows, x, y, pitchX, pitchY } = FORMATION;
  return Array.from({ length: columns * rows }, (_, slot) => {
    const row = Math.floor(slot / columns);
    const shape = SwarfShape.wingNut0 + ((row + 1) >> 1) * POSES + Math.floor(random() * POSES);
    const [cos, sin] = randomDirection(random);
    const place = { x: x + (slot % columns) * pitchX, y: y + row * pitchY };
    return { segments: outlines[shape].segments, ...place, cos, sin };
  });
}

type Aim = (random: () => number, bodies: PosedOutline[]) => [number, number];

function hitScene(name: string, aim: Aim): Scene {
  return {
    name,
    unit: "sweeps",
    count: SWEEPS,
    onCore(core) {
      const random = randomSource(1);
      const bodies = formation(core, random);
      const sweeps = new Float32Array(SWEEPS * SWEEP_SIZE);
      for (let at = 0; at < sweeps.length; at += SWEEP_SIZE) {
        const [x, y] = aim(random, bodies);
        const [dx, dy] = randomDirection(random).map((share) => (share * SWEEP_LENGTH) / 2);
        sweeps.set([x - dx, y - dy, x + dx, y + dy], at);
      }
      const scene = new HitScene(core, bodies);
      return () => scene.sweep(sweeps);
    },
  };
}

/** Pins anywhere on the tube: most are near nothing. */
export const hitsRandom = hitScene("hits-random", (random) => [
  random() * TUBE_WIDTH,
  random() * TUBE_HEIGHT,
]);

/** Pins within the box of a fastener: every one needs the exact test. */
export const hitsNear = hitScene("hits-near", (random, bodies) => {
  const { x, y } = bodies[Math.floor(random() * bodies.length)];
  return [x + (random() - 0.5) * 28, y + (random() - 0.5) * 24];
});
