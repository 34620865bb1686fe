import { Pointer } from "../../assembly/core/arrays";
import { BALL_SIZE, BallField } from "../../assembly/core/contract";
import {
  ALL_LAYERS,
  CAST_SIZE,
  ContourField,
  POSE_SIZE,
  RAY_SIZE,
  RayField,
  SummaryField,
  TOUCH_SIZE,
} from "../../assembly/physics/world/contract";
import {
  carveWorld,
  castWorld,
  setWorldCells,
  summariseWorld,
  traceWorld,
} from "../../assembly/physics/world/index";
import {
  Bricklayer,
  BrickPlan,
  CELL_SIZE,
  COLUMNS,
  firstBalls,
  firstBricks,
  PADDLE_HALF,
  PADDLE_Y,
  paddleX,
  RADIUS,
  ROWS,
} from "../scenes/portable/bricks";
import { barrage, Crater, GROUND, GROUND_COLUMNS, GROUND_ROWS } from "../scenes/portable/craters";
import { Digest } from "../scenes/portable/digest";
import {
  firstRocks,
  RAYS,
  ROCK_CELL_SIZE,
  ROCK_CELLS,
  ROCKS,
  Rock,
  rockOutlines,
  rockRays,
  turnRocks,
} from "../scenes/portable/rocks";
import { WorldHost } from "./host";
import { addList, Outbox, Run } from "./run";
import { need } from "./system";

export class BrickRun extends Run {
  private readonly host: WorldHost;
  private readonly bricklayer: Bricklayer;
  private readonly paddle: Rock = new Rock(0);
  private tick: i32 = 0;

  constructor(plan: BrickPlan) {
    super();
    const host = new WorldHost(COLUMNS, ROWS, CELL_SIZE, RADIUS, plan.gravity);
    const line = new Float32Array(4);
    const bricks = firstBricks(plan);
    this.host = host;
    this.bricklayer = new Bricklayer(plan);
    this.paddle.y = PADDLE_Y;
    line[0] = f32(-PADDLE_HALF);
    line[2] = f32(PADDLE_HALF);
    host.addOutline(line);
    host.reserve(plan.balls, 1, bricks.length);
    host.begin();
    this.lay(bricks, bricks.length);
    host.finish(0, firstBalls(plan));
  }

  advance(): void {
    const host = this.host;
    host.begin();
    this.lay(this.bricklayer.pairs, this.bricklayer.choose(this.tick));
    this.paddle.x = paddleX(this.tick++);
    this.paddle.vx = paddleX(this.tick) - this.paddle.x;
    host.put(this.paddle);
    host.finish(1);
    const broken = changetype<Pointer<i32>>(host.summary[SummaryField.broken]);
    for (let at = 0; at < host.summary[SummaryField.brokenCount]; at++)
      this.bricklayer.note(broken[at]);
  }

  addOutcome(digest: Digest): void {
    const summary = summariseWorld(this.host.world);
    addList<f32>(digest, summary[SummaryField.balls], summary[SummaryField.ballCount] * BALL_SIZE);
    addList<u8>(digest, summary[SummaryField.cells], COLUMNS * ROWS);
  }

  close(): void {
    this.host.close();
  }

  private lay(pairs: Int32Array, length: i32): void {
    setWorldCells(this.host.world, changetype<Pointer<i32>>(pairs.dataStart), length / 2);
  }
}

/** As `bench/scenes/plain/floor.ts`. */
export class FloorRun extends Run {
  constructor(private readonly balls: Float32Array) {
    super();
  }

  advance(): void {
    const end = this.balls.dataStart + this.balls.byteLength;
    for (let at = this.balls.dataStart; at < end; at += BALL_SIZE * sizeof<f32>()) {
      if (ASC_FEATURE_SIMD) {
        const ball = v128.load(at);
        v128.store(at, f32x4.add(ball, v128.shuffle<f32>(ball, f32x4.splat(0), 2, 3, 4, 5)));
      } else {
        const ball = changetype<Pointer<f32>>(at);
        ball[BallField.x] += ball[BallField.vx];
        ball[BallField.y] += ball[BallField.vy];
      }
    }
  }

  addOutcome(_digest: Digest): void {}
}

/** A record of `RayField`, as for a cast with no options. */
function plainRays(): Pointer<f64> {
  const options = new StaticArray<f64>(RAY_SIZE);
  options[RayField.bodyMask] = options[RayField.cellMask] = ALL_LAYERS;
  options[RayField.sensors] = 1;
  return changetype<Pointer<f64>>(options);
}

export class RockRun extends Run {
  private readonly host: WorldHost = new WorldHost(ROCK_CELLS, ROCK_CELLS, ROCK_CELL_SIZE, 0, 0);
  private readonly rocks: Rock[] = firstRocks();
  private readonly turned: Rock[] = [];
  private readonly rays: Float32Array = rockRays();
  private readonly options: Pointer<f64> = plainRays();
  private readonly casts: Float32Array = new Float32Array(RAYS * CAST_SIZE);
  private tick: i32 = 0;

  constructor() {
    super();
    const outlines = rockOutlines();
    for (let at = 0; at < outlines.length; at++) this.host.addOutline(outlines[at]);
    this.host.reserve(0, ROCKS, 0);
    this.step(0, this.rocks);
  }

  advance(): void {
    turnRocks(this.rocks, this.tick++, this.turned);
    this.step(1, this.turned);
    castWorld(this.host.world, this.rays.dataStart, RAYS, this.options, this.casts.dataStart);
  }

  addOutcome(digest: Digest): void {
    const summary = summariseWorld(this.host.world);
    addList<f32>(digest, summary[SummaryField.poses], summary[SummaryField.bodyCount] * POSE_SIZE);
    addList<f32>(
      digest,
      summary[SummaryField.touches],
      summary[SummaryField.touchCount] * TOUCH_SIZE,
    );
    addList<f32>(digest, this.casts.dataStart, this.casts.length);
  }

  private step(ticks: i32, bodies: Rock[]): void {
    this.host.begin();
    for (let at = 0; at < bodies.length; at++) this.host.put(bodies[at]);
    this.host.finish(ticks);
  }
}

export class CraterRun extends Run {
  private readonly host: WorldHost = new WorldHost(GROUND_COLUMNS, GROUND_ROWS, 1, 0, 0);
  private readonly ticks: Crater[][] = barrage();
  private readonly outbox: Outbox = new Outbox();
  private tick: i32 = 0;
  private contour: usize = 0;
  private length: i32 = 0;

  constructor() {
    super();
    this.host.reserve(0, 0, GROUND_COLUMNS * GROUND_ROWS);
    this.step(0, [GROUND]);
  }

  advance(): void {
    this.step(1, this.ticks[this.tick++ % this.ticks.length]);
  }

  addOutcome(digest: Digest): void {
    addList<f32>(digest, this.contour, this.length);
  }

  private step(ticks: i32, craters: Crater[]): void {
    const world = this.host.world;
    this.host.begin();
    for (let at = 0; at < craters.length; at++) {
      const crater = craters[at];
      carveWorld(world, crater.x, crater.y, crater.radius, crater.strength);
    }
    this.host.finish(ticks);
    const traced = changetype<Pointer<i32>>(traceWorld(world));
    need(changetype<usize>(traced) !== 0);
    this.length = traced[ContourField.count] * 4;
    this.contour = this.outbox.copy(traced[ContourField.segments], this.length * sizeof<f32>());
  }
}
