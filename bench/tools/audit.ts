// What the brick scenes really do, and how exactly: played afresh, untimed, and watched each tick.

import { BALL_SIZE, loadEngine } from "../../worker/entries/engine.ts";
import { table } from "../node/table.ts";
import { handLoop } from "../scenes/plain/hand-loop.ts";
import {
  BrickScene,
  CELL_SIZE,
  COLUMNS,
  type Court,
  paddleX,
  RADIUS,
  ROWS,
  WorldCourt,
} from "../scenes/portable/bricks.ts";
import { SCENES } from "../scenes/portable/list.ts";
import type { SceneResult } from "../scenes/result/file.ts";
import { courtsFor } from "./peers/list.ts";

/** One second of play, in which no brick is put back on a ball. A slow peer gets less far. */
const TICKS = 60;
const PATIENCE_MS = 2500;
/** The general engines let a ball sink in a little by design, so only more than this counts. */
const SUNK = RADIUS / 2;

export interface Audit {
  ticks: number;
  /** A ball-tick: the share of balls whose velocity changed. */
  contacts: number;
  /** A tick. */
  breaks: number;
  /** Balls that ended some tick sunk in a live cell or an edge. */
  escapes: number;
}

export function audit(court: Court, scene: BrickScene): Audit {
  const escaped = new Set<number>();
  const until = performance.now() + PATIENCE_MS;
  let [ticks, contacts, breaks] = [0, 0, 0];
  for (; ticks < TICKS && performance.now() < until; ticks++) {
    const before = court.balls().slice();
    breaks += court.step(paddleX(ticks), paddleX(ticks + 1) - paddleX(ticks), null).length;
    const [balls, cells] = [court.balls(), court.cells()];
    for (let at = 0; at < balls.length; at += BALL_SIZE) {
      const pushX = balls[at + 2] - before[at + 2];
      const pushY = balls[at + 3] - before[at + 3] - scene.gravity;
      if (Math.abs(pushX) + Math.abs(pushY) > 0.01) contacts++;
      if (isSunk(cells, balls[at], balls[at + 1])) escaped.add(at);
    }
  }
  court.close();
  return {
    ticks,
    contacts: contacts / (ticks * scene.balls),
    breaks: breaks / ticks,
    escapes: escaped.size,
  };
}

function isSunk(cells: Uint8Array, x: number, y: number): boolean {
  const reach = RADIUS - SUNK;
  const index = (place: number): number => Math.floor(place / CELL_SIZE);
  const gap = (place: number, cell: number): number =>
    Math.max(cell * CELL_SIZE - place, 0, place - (cell + 1) * CELL_SIZE);
  for (let row = index(y - reach); row <= index(y + reach); row++) {
    for (let column = index(x - reach); column <= index(x + reach); column++) {
      const isOutside = column < 0 || column >= COLUMNS || row < 0 || row >= ROWS;
      if (!isOutside && !cells[row * COLUMNS + column]) continue;
      if (Math.hypot(gap(x, column), gap(y, row)) < reach) return true;
    }
  }
  return false;
}

/** For the brick scenes among these, or "" if there are none. */
export async function auditTable(scenes: SceneResult[], withPeers: boolean): Promise<string> {
  const engine = await loadEngine();
  const rows: string[][] = [];
  for (const scene of SCENES.filter((each) => each instanceof BrickScene)) {
    if (scene.regrows || !scenes.some(({ name }) => name === scene.name)) continue;
    const courts: [string, () => Court][] = [["the world", () => new WorldCourt(engine, scene)]];
    if (scene.gravity === 0) courts.push(["the hand loop", () => handLoop(scene)]);
    if (withPeers) courts.push(...(await courtsFor(scene)));
    for (const [name, make] of courts) {
      const { ticks, contacts, breaks, escapes } = audit(make(), scene);
      rows.push([
        scene.name,
        name,
        `${ticks}`,
        contacts.toFixed(3),
        breaks.toFixed(1),
        `${escapes}`,
      ]);
    }
  }
  const head = ["Scene", "Runner", "Ticks", "Contacts a ball-tick", "Breaks a tick", "Escapes"];
  return rows.length > 0 ? table([head, ...rows]) : "";
}
