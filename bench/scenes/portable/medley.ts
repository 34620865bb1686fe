// A little of all that the world can do: every kind of ball, body, edit and ray. It is here for its
// hash.

import { ALL_LAYERS, FIRST_LAYER } from "../../../assembly/physics/world/contract";
import { Circle } from "./bodies";
import { numbers } from "./lists";
import { polygon } from "./polygon";
import { Random } from "./random";
import { Run, Scene } from "./scene";

const CELLS = 40;
const CELL_SIZE: f64 = 7.3;
const SIDE: f64 = CELL_SIZE * CELLS;
const TICKS = 4;
const RAYS = 32;
/** The rays are cast as balls, at the edges and at all but the second layer. */
const CAST: Api.CastOptions = { mask: ~2, radius: 1.5, edges: true, solid: true };
const KINDS = 8;
const NEW_BALLS = 64;
const NEW_CELLS = 24;
const CHANGED_BALLS = 8;
/** Bodies, in runs of ids: still pegs, then those that break, then those that move. */
const FIRST_BREAKING = 40;
const FIRST_MOVED = 52;
const BODIES = 56;

export class MedleyScene extends Scene {
  constructor() {
    super("world-medley", "ticks", TICKS, 50);
    this.scored = false;
    // Balls are added faster than they leave.
    this.life = 50;
  }

  start(engine: Api.Engine): Run {
    const kinds: Api.BallKind[] = [];
    while (kinds.length < KINDS) kinds.push(kindOf(kinds.length));
    const world = engine.createWorld({
      columns: CELLS,
      rows: CELLS,
      cellWidth: CELL_SIZE,
      cellHeight: CELL_SIZE,
      open: ["right"],
      outlines: [new Circle(5), polygon(10, 16, 12, 0.5)],
      kinds,
    });
    return new MedleyRun(world);
  }
}

class MedleyRun extends Run {
  private readonly random: Random = new Random(14);
  private readonly cells: Int32Array = new Int32Array(2 * NEW_CELLS);
  private readonly cellLayers: Int32Array = new Int32Array(2 * NEW_CELLS);
  private readonly bodies: Api.Body[] = [];
  private readonly changed: Balls = new Balls(CHANGED_BALLS);
  private readonly changedIds: Int32Array = new Int32Array(CHANGED_BALLS);
  private readonly added: Balls = new Balls(NEW_BALLS);
  private readonly rays: Float32Array = new Float32Array(4 * RAYS);
  private casts: Float32Array = new Float32Array(0);
  private last: Api.WorldStep | null = null;
  private calls: i32 = 0;

  constructor(private readonly world: Api.World) {
    super();
    for (let id = 0; id < BODIES; id++) this.bodies.push(bodyOf(id));
  }

  override advance(): void {
    const edits = this.nextEdits();
    const last = this.last;
    if (last) edits.recycle = last;
    this.last = this.world.step(TICKS, edits);
    for (let at = 0; at < 4 * RAYS; at++) this.rays[at] = this.random.between(2, SIDE + 20) as f32;
    this.casts = this.world.cast(this.rays, CAST);
    this.calls++;
  }

  override outcome(): Float64Array[] {
    const last = this.last as Api.WorldStep;
    // biome-ignore format: a line for the balls, the cells, the lost, the bodies and the touches
    return [
      numbers(last.balls), numbers(last.ids), numbers(last.kinds), numbers(last.added),
      numbers(last.broken), numbers(last.painted),
      numbers(last.lost), numbers(last.lostBalls), numbers(last.lostKinds),
      numbers(last.bodies), numbers(last.bodyStrengths), numbers(last.brokenBodies),
      numbers(last.touches), numbers(last.touchTicks), numbers(last.touchDamage),
      numbers(this.world.cells()), numbers(this.world.cellLayers()), numbers(this.casts),
    ];
  }

  override close(): void {
    this.world.close();
  }

  private nextEdits(): Api.Edits {
    const random = this.random;
    for (let at = 0; at < 2 * NEW_CELLS; at += 2) {
      this.cells[at] = this.cellLayers[at] = random.below(6 * CELLS);
      this.cells[at + 1] = at === 0 ? 255 : 1 + random.below(3);
      this.cellLayers[at + 1] = 1 + random.below(3);
    }
    for (let id = FIRST_BREAKING; id < FIRST_MOVED; id++)
      this.bodies[id].strength = 1 + random.below(8);
    const edits: Api.Edits = {
      // A change of gravity wakes every ball, so most calls leave it alone.
      gravity: [this.calls & 16 ? 0.015625 : 0, 0.0625],
      cells: this.cells,
      cellLayers: this.cellLayers,
      bodies: this.calls === 0 ? this.bodies : this.bodies.slice(FIRST_BREAKING, FIRST_MOVED),
      move: this.nextMoves(),
      add: this.added.records,
      addKinds: this.added.kinds,
    };
    if (this.calls > 0) {
      // Ids are given out in order, so these are some of the last call's balls.
      for (let at = 0; at < CHANGED_BALLS; at++)
        this.changedIds[at] = (this.calls - 1) * NEW_BALLS + 5 * at;
      this.changed.scatter(random);
      edits.set = { ids: this.changedIds, balls: this.changed.records, kinds: this.changed.kinds };
    }
    this.added.scatter(random);
    return edits;
  }

  private nextMoves(): Api.Move[] {
    const moves: Api.Move[] = [];
    for (let id = FIRST_MOVED; id < BODIES; id++) {
      const x = this.bodies[id].x + this.random.between(-8, 8);
      const y = this.bodies[id].y + this.random.between(-8, 8);
      moves.push({ id, x, y, angle: this.random.between(-0.5, 0.5) });
    }
    return moves;
  }
}

class Balls {
  readonly records: Float32Array;
  readonly kinds: Uint8Array;

  constructor(count: i32) {
    this.records = new Float32Array(4 * count);
    this.kinds = new Uint8Array(count);
  }

  scatter(random: Random): void {
    for (let ball = 0; ball < this.kinds.length; ball++) {
      random.turn();
      this.records[4 * ball] = random.between(2, SIDE - 2) as f32;
      this.records[4 * ball + 1] = random.between(2, SIDE - 2) as f32;
      this.records[4 * ball + 2] = (4 * random.x) as f32;
      this.records[4 * ball + 3] = (4 * random.y) as f32;
      this.kinds[ball] = random.below(KINDS);
    }
  }
}

function kindOf(index: i32): Api.BallKind {
  const kind: Api.BallKind = {
    radius: 0.5 * (index % 4),
    bounce: index === 1 ? 0.3 : 1,
    friction: index === 1 ? 0.2 : 0,
    drag: index === 2 ? 0.01 : 0,
    weight: index === 4 ? 0 : index === 3 ? -0.5 : 1,
    turn: index === 4 ? 0.03 : 0,
    damage: index % 3,
    onHit: index === 5 ? "pierce" : index === 6 ? "vanish" : "bounce",
    layer: index === 7 ? 2 : FIRST_LAYER,
    mask: index === 7 ? FIRST_LAYER : ALL_LAYERS,
    reports: index % 2 === 1,
  };
  if (index === 3) kind.maxSpeed = 2.5;
  if (index === 7) kind.paints = 2;
  return kind;
}

/** Eight bodies to a row, below the cells. */
function bodyOf(id: i32): Api.Body {
  const body: Api.Body = {
    id,
    outline: id % 7 === 3 || id > FIRST_MOVED ? 1 : 0,
    x: 20 + 35 * (id & 7),
    y: 66 + 32 * (id >> 3),
    scale: id % 5 === 0 ? 1.5 : 1,
    sensor: id % 11 === 0,
    layer: id % 13 === 0 ? 2 : FIRST_LAYER,
    kick: id % 9 === 0 ? 1 : 0,
  };
  if (id % 6 === 1) {
    body.bounce = 0.6;
    body.friction = 0.1;
  }
  return body;
}
