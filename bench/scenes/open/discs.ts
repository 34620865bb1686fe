// Balls among round bodies: pegs that stand still, and discs that drift.

import type { Body, Edits, WorldOptions } from "../../../worker/entries/engine.ts";
import { discLoop } from "../plain/open-loops.ts";
import { Random } from "../portable/random.ts";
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

export const PEG_RADIUS = 4;
const DRIFTERS = 100;
const DRIFTER_RADIUS = 10;
/** A drifter goes one unit a tick, and turns back after this many ticks. */
const LEG = 100;

type Disc = Required<Pick<Body, "id" | "outline" | "x" | "y" | "vx" | "vy">>;

/** Staggered rows that fill the field, with each peg a little out of line. */
export function pegs(count: number): Disc[] {
  const random = new Random(12);
  const across = Math.ceil(Math.sqrt((count * FIELD.width) / FIELD.height));
  const pitchX = FIELD.width / (across + 1);
  const pitchY = FIELD.height / (Math.ceil(count / across) + 1);
  return Array.from({ length: count }, (_, id) => {
    const row = Math.floor(id / across);
    const x = ((id % across) + (row % 2 ? 1.25 : 0.75)) * pitchX + random.between(-2, 2);
    const y = (row + 1) * pitchY + random.between(-2, 2);
    return { id, outline: 0, x, y, vx: 0, vy: 0 };
  });
}

function drifters(): Disc[] {
  const random = new Random(13);
  const margin = LEG + 2 * DRIFTER_RADIUS;
  return Array.from({ length: DRIFTERS }, (_, id) => {
    const x = random.between(margin, FIELD.width - margin);
    const y = random.between(margin, FIELD.height - margin);
    random.turn();
    return { id, outline: 0, x, y, vx: random.x, vy: random.y };
  });
}

export function ballsAmong(discs: Disc[], size: number): Float32Array {
  const reach = size + FIELD.radius + 0.1;
  return scatteredBalls((x, y) =>
    discs.every((disc) => (disc.x - x) ** 2 + (disc.y - y) ** 2 > reach * reach),
  );
}

function discOptions(size: number, gravity = 0): WorldOptions {
  return { ...GRID, gravity, outlines: [{ circle: size }] };
}

const recordsOf = (discs: Disc[]): Float32Array =>
  Float32Array.from(discs.flatMap(({ x, y, vx, vy }) => [x, y, vx, vy]));

function pegScene(name: string, count: number, gravity: number): Scene {
  return {
    plan: tickPlan(name),
    start(engine) {
      const bodies = pegs(count);
      const add = ballsAmong(bodies, PEG_RADIUS);
      return playWorld(engine, discOptions(PEG_RADIUS, gravity), { bodies, add });
    },
  };
}

function pegLoop(count: number): LoopRun {
  const discs = pegs(count);
  const balls = ballsAmong(discs, PEG_RADIUS);
  return { balls, advance: discLoop(FIELD, balls, recordsOf(discs), PEG_RADIUS) };
}

export const FEW_PEGS: Scene = {
  ...pegScene("pegs-200", 200, 0),
  inJavaScript: () => pegLoop(200),
};
export const MANY_PEGS: Scene = {
  ...pegScene("pegs-2k", 2000, 0),
  inJavaScript: () => pegLoop(2000),
};
export const FALLING_AMONG_FEW_PEGS = pegScene("pegs-200-gravity", 200, GRAVITY);
export const FALLING_AMONG_MANY_PEGS = pegScene("pegs-2k-gravity", 2000, GRAVITY);

/** One drifter turns back on each tick. */
export const DRIFTERS_SCENE: Scene = {
  // Moving bodies speed the balls up, little by little.
  plan: Object.assign(tickPlan("moving-bodies"), { life: 1200 }),

  start(engine) {
    const discs = drifters();
    const first = { bodies: discs, add: ballsAmong(discs, DRIFTER_RADIUS) };
    const editsAt = (tick: number): Edits => {
      const disc = discs[tick % LEG];
      disc.x += disc.vx * Math.min(tick, LEG);
      disc.y += disc.vy * Math.min(tick, LEG);
      disc.vx = -disc.vx;
      disc.vy = -disc.vy;
      return { bodies: [disc] };
    };
    return playWorld(engine, discOptions(DRIFTER_RADIUS), first, { editsAt });
  },

  inJavaScript(): LoopRun {
    const discs = drifters();
    const records = recordsOf(discs);
    const balls = ballsAmong(discs, DRIFTER_RADIUS);
    const step = discLoop(FIELD, balls, records, DRIFTER_RADIUS);
    let tick = 0;
    return {
      balls,
      advance() {
        const at = (tick++ % LEG) * 4;
        records[at + 2] *= -1;
        records[at + 3] *= -1;
        step();
      },
    };
  },
};
