// A little of all that the world can do: every kind of ball, body, edit and ray. It is here for its
// hash. Kinds, bodies and moves are records in the core's own layout, which both hosts can read.

import {
  ALL_LAYERS,
  FIRST_LAYER,
  KIND_SIZE,
  KindField,
  MOVE_SIZE,
  MoveField,
  OnHit,
  Override,
  PUT_SIZE,
  PutField,
} from "../../../assembly/physics/world/contract";
import { Plan } from "./plan";
import { polygon } from "./polygon";
import { Random } from "./random";

export const MEDLEY_CELLS = 40;
export const MEDLEY_CELL_SIZE: f64 = 7.3;
export const MEDLEY_TICKS = 4;
export const MEDLEY_RAYS = 32;
export const PEG_RADIUS: f64 = 5;
/** The rays are cast as balls of this radius, at the edges and at all but the second layer. */
export const RAY_RADIUS: f64 = 1.5;
export const RAY_MASK = ~2;

const SIDE: f64 = MEDLEY_CELL_SIZE * MEDLEY_CELLS;
const KINDS = 8;
const NEW_BALLS = 64;
const NEW_CELLS = 24;
const CHANGED_BALLS = 8;
/** Bodies, in runs of ids: still pegs, then those that break, then those that move. */
const FIRST_BREAKING = 40;
const FIRST_MOVED = 52;
const BODIES = 56;

export const MEDLEY_PLAN: Plan = new Plan("world-medley", "ticks", MEDLEY_TICKS, 50);
MEDLEY_PLAN.scored = false;
// Balls are added faster than they leave.
MEDLEY_PLAN.life = 50;

/** The first outline is the pegs' circle, and this is the second. */
export function starOutline(): Float32Array {
  return polygon(10, 16, 12, 0.5);
}

/** Records of `KindField`. */
export function medleyKinds(): Float64Array {
  const kinds = new Float64Array(KINDS * KIND_SIZE);
  for (let kind = 0; kind < KINDS; kind++) {
    const at = kind * KIND_SIZE;
    kinds[at + KindField.radius] = 0.5 * (kind % 4);
    kinds[at + KindField.bounce] = kind === 1 ? 0.3 : 1;
    kinds[at + KindField.friction] = kind === 1 ? 0.2 : 0;
    kinds[at + KindField.drag] = kind === 2 ? 0.01 : 0;
    kinds[at + KindField.maxSpeed] = kind === 3 ? 2.5 : 0;
    kinds[at + KindField.weight] = kind === 4 ? 0 : kind === 3 ? -0.5 : 1;
    kinds[at + KindField.turn] = kind === 4 ? 0.03 : 0;
    kinds[at + KindField.damage] = kind % 3;
    kinds[at + KindField.onHit] =
      kind === 5 ? OnHit.pierce : kind === 6 ? OnHit.vanish : OnHit.bounce;
    kinds[at + KindField.layer] = kind === 7 ? 2 : FIRST_LAYER;
    kinds[at + KindField.mask] = kind === 7 ? FIRST_LAYER : ALL_LAYERS;
    kinds[at + KindField.paints] = kind === 7 ? 2 : 0;
    kinds[at + KindField.reports] = kind & 1;
  }
  return kinds;
}

/** The edits of one call. `next` fills them afresh. */
export class Medley {
  gravityX: f64 = 0;
  readonly gravityY: f64 = 0.0625;
  readonly cells: Int32Array = new Int32Array(2 * NEW_CELLS);
  readonly cellLayers: Int32Array = new Int32Array(2 * NEW_CELLS);
  /** Records of `PutField` and of `MoveField`. */
  bodies: Float64Array = new Float64Array(0);
  readonly moves: Float64Array = new Float64Array((BODIES - FIRST_MOVED) * MOVE_SIZE);
  setIds: Int32Array = new Int32Array(0);
  setBalls: Float32Array = new Float32Array(0);
  setKinds: Uint8Array = new Uint8Array(0);
  readonly add: Float32Array = new Float32Array(4 * NEW_BALLS);
  readonly addKinds: Uint8Array = new Uint8Array(NEW_BALLS);
  /** Records of `SweepField`, to cast after the call. */
  readonly rays: Float32Array = new Float32Array(4 * MEDLEY_RAYS);
  private readonly random: Random = new Random(14);
  private calls: i32 = 0;

  next(): void {
    const random = this.random;
    // A change of gravity wakes every ball, so most calls leave it alone.
    this.gravityX = this.calls & 16 ? 0.015625 : 0;
    for (let at = 0; at < 2 * NEW_CELLS; at += 2) {
      this.cells[at] = this.cellLayers[at] = random.below(6 * MEDLEY_CELLS);
      this.cells[at + 1] = at === 0 ? 255 : 1 + random.below(3);
      this.cellLayers[at + 1] = 1 + random.below(3);
    }
    this.bodies = this.calls === 0 ? this.put(0, BODIES) : this.put(FIRST_BREAKING, FIRST_MOVED);
    for (let id = FIRST_MOVED; id < BODIES; id++) {
      const at = (id - FIRST_MOVED) * MOVE_SIZE;
      this.moves[at + MoveField.id] = id;
      this.moves[at + MoveField.x] = homeX(id) + random.between(-8, 8);
      this.moves[at + MoveField.y] = homeY(id) + random.between(-8, 8);
      this.moves[at + MoveField.angle] = random.between(-0.5, 0.5);
    }
    if (this.calls > 0) this.changeBalls();
    this.scatter(this.add, this.addKinds);
    for (let at = 0; at < this.rays.length; at++)
      this.rays[at] = random.between(2, SIDE + 20) as f32;
    this.calls++;
  }

  /** Ids are given out in order, so these are some of the last call's balls. */
  private changeBalls(): void {
    this.setIds = new Int32Array(CHANGED_BALLS);
    this.setBalls = new Float32Array(4 * CHANGED_BALLS);
    this.setKinds = new Uint8Array(CHANGED_BALLS);
    for (let at = 0; at < CHANGED_BALLS; at++)
      this.setIds[at] = (this.calls - 1) * NEW_BALLS + 5 * at;
    this.scatter(this.setBalls, this.setKinds);
  }

  private scatter(balls: Float32Array, kinds: Uint8Array): void {
    const random = this.random;
    for (let ball = 0; ball < kinds.length; ball++) {
      random.turn();
      balls[4 * ball] = random.between(2, SIDE - 2) as f32;
      balls[4 * ball + 1] = random.between(2, SIDE - 2) as f32;
      balls[4 * ball + 2] = (4 * random.x) as f32;
      balls[4 * ball + 3] = (4 * random.y) as f32;
      kinds[ball] = random.below(KINDS);
    }
  }

  private put(first: i32, end: i32): Float64Array {
    const bodies = new Float64Array((end - first) * PUT_SIZE);
    for (let id = first; id < end; id++) {
      const at = (id - first) * PUT_SIZE;
      const breaks = id >= FIRST_BREAKING && id < FIRST_MOVED;
      bodies[at + PutField.id] = id;
      bodies[at + PutField.outline] = id % 7 === 3 || id > FIRST_MOVED ? 1 : 0;
      bodies[at + PutField.x] = homeX(id);
      bodies[at + PutField.y] = homeY(id);
      bodies[at + PutField.scale] = id % 5 === 0 ? 1.5 : 1;
      bodies[at + PutField.sensor] = id % 11 === 0 ? 1 : 0;
      bodies[at + PutField.layer] = id % 13 === 0 ? 2 : FIRST_LAYER;
      bodies[at + PutField.mask] = ALL_LAYERS;
      bodies[at + PutField.kick] = id % 9 === 0 ? 1 : 0;
      bodies[at + PutField.strength] = breaks ? 1 + this.random.below(8) : 0;
      if (id % 6 !== 1) continue;
      bodies[at + PutField.overrides] = Override.bounce | Override.friction;
      bodies[at + PutField.bounce] = 0.6;
      bodies[at + PutField.friction] = 0.1;
    }
    return bodies;
  }
}

/** Eight bodies to a row, below the cells. */
function homeX(id: i32): f64 {
  return 20 + 35 * ((id & 7) as f64);
}

function homeY(id: i32): f64 {
  return 66 + 32 * ((id >> 3) as f64);
}
