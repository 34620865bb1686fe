// A brick game: round balls among eight blocks of bricks that break, and a paddle that moves.

import { bodyAt } from "./bodies";
import { floats, numbers } from "./lists";
import { Random } from "./random";
import { Run, Scene } from "./scene";

export const COLUMNS = 120;
export const ROWS = 90;
export const CELL_SIZE: f64 = 8;
export const RADIUS: f64 = 2;
/** In units a tick, and units a tick². */
export const BALL_SPEED: f64 = 4;
export const GRAVITY: f64 = 0.125;

/** Between two rows of cells, and far below the bricks. */
export const PADDLE_Y: f64 = 680;
export const PADDLE_HALF: f64 = 60;
const PADDLE_SPEED: f64 = 3;
const PADDLE_FROM: f64 = 120;
/** The ticks that it takes to cross the field. */
const PADDLE_LEG = 240;

/** Blocks of bricks and the corridors between them, in cells. */
const BLOCK_COLUMNS = 24;
const BLOCK_ROWS = 12;
const CORRIDOR = 6;
const BLOCKS_DOWN = 2;

/** The wall is made whole once a second. */
const MEND_TICKS = 60;
/** Where bricks grow back on every tick, this many are missing at any time. */
const MISSING_BRICKS = 100;

export class BrickScene extends Scene {
  /** The hits that a brick takes. It rises with the balls, so a few bricks break on most ticks. */
  readonly strength: i32;

  constructor(
    name: string,
    readonly balls: i32,
    readonly gravity: f64 = 0,
    readonly regrows: boolean = false,
  ) {
    super(name, "ball-ticks", balls, MEND_TICKS + 10);
    this.strength = Math.ceil((balls as f64) / 400) as i32;
    this.cycle = regrows ? 1 : MEND_TICKS;
    this.oneTick = true;
    // The paddle's ends change the speed of the balls that they strike, and that adds up.
    this.life = 3000;
  }

  start(engine: Api.Engine): Run {
    return new BrickRun(new WorldCourt(engine, this), this);
  }
}

export function fieldOptions(gravity: f64, outlines: Api.BodyOutline[]): Api.WorldOptions {
  return {
    columns: COLUMNS,
    rows: ROWS,
    cellWidth: CELL_SIZE,
    cellHeight: CELL_SIZE,
    radius: RADIUS,
    gravity,
    outlines,
  };
}

export function brickOptions(scene: BrickScene): Api.WorldOptions {
  return fieldOptions(scene.gravity, [floats([-PADDLE_HALF, 0, PADDLE_HALF, 0])]);
}

/** The game's physics, on the core or on a rival. */
export abstract class Court {
  /** Lays any bricks, and plays a tick with the paddle going from `x` by `vx`. Returns what broke. */
  abstract step(x: f64, vx: f64, laid: Int32Array | null): Int32Array;
  /** Records of `BallField`, always in the same order. */
  abstract balls(): Float32Array;
  abstract cells(): Uint8Array;
  abstract close(): void;
}

export class WorldCourt extends Court {
  private readonly world: Api.World;
  private readonly paddle: Api.MovingBody = bodyAt(0, 0, PADDLE_Y);
  private readonly moving: Api.Edits = {};
  private readonly laying: Api.Edits = {};
  private last: Api.WorldStep;

  constructor(engine: Api.Engine, scene: BrickScene) {
    super();
    const world = engine.createWorld(brickOptions(scene));
    this.world = world;
    this.last = world.step(0, { cells: firstBricks(scene), add: firstBalls(scene) });
    this.moving.bodies = [this.paddle];
    this.laying.bodies = [this.paddle];
  }

  step(x: f64, vx: f64, laid: Int32Array | null): Int32Array {
    const edits = laid ? this.laying : this.moving;
    if (laid) edits.cells = laid;
    this.paddle.x = x;
    this.paddle.vx = vx;
    edits.recycle = this.last;
    this.last = this.world.step(1, edits);
    return this.last.broken;
  }

  balls(): Float32Array {
    return this.last.balls;
  }

  cells(): Uint8Array {
    return this.world.cells();
  }

  close(): void {
    this.world.close();
  }
}

/** Plays the game on a court, one tick a call. */
export class BrickRun extends Run {
  private readonly bricklayer: Bricklayer;
  private tick: i32 = 0;

  constructor(
    private readonly court: Court,
    scene: BrickScene,
  ) {
    super();
    this.bricklayer = new Bricklayer(scene);
  }

  override advance(): void {
    const laid = this.bricklayer.due(this.tick);
    const x = paddleX(this.tick++);
    const broken = this.court.step(x, paddleX(this.tick) - x, laid);
    for (let at = 0; at < broken.length; at++) this.bricklayer.note(broken[at]);
  }

  override outcome(): Float64Array[] {
    return [numbers(this.court.balls()), numbers(this.court.cells())];
  }

  override close(): void {
    this.court.close();
  }
}

function isBrick(cell: i32): boolean {
  const column = cell % COLUMNS;
  const row = Math.floor((cell as f64) / COLUMNS) as i32;
  return (
    (column + (CORRIDOR >> 1)) % (BLOCK_COLUMNS + CORRIDOR) >= CORRIDOR &&
    row % (BLOCK_ROWS + CORRIDOR) >= CORRIDOR &&
    row < BLOCKS_DOWN * (BLOCK_ROWS + CORRIDOR)
  );
}

/** Pairs of a cell and its strength. The bricks start part worn, so they break from the first tick. */
export function firstBricks(scene: BrickScene): Int32Array {
  const random = new Random(1);
  const pairs = new Int32Array(2 * COLUMNS * ROWS);
  let end = 0;
  for (let cell = 0; cell < COLUMNS * ROWS; cell++) {
    if (!isBrick(cell)) continue;
    pairs[end++] = cell;
    pairs[end++] = 1 + random.below(scene.strength);
  }
  return pairs.slice(0, end);
}

/** Records of `BallField`, each wholly inside an empty cell. */
export function firstBalls(scene: BrickScene): Float32Array {
  const random = new Random(2);
  const balls = new Float32Array(scene.balls * 4);
  for (let at = 0; at < balls.length; ) {
    const column = random.below(COLUMNS);
    const row = random.below(ROWS);
    if (isBrick(row * COLUMNS + column)) continue;
    random.turn();
    balls[at++] = (CELL_SIZE * column + random.between(RADIUS, CELL_SIZE - RADIUS)) as f32;
    balls[at++] = (CELL_SIZE * row + random.between(RADIUS, CELL_SIZE - RADIUS)) as f32;
    balls[at++] = (random.x * BALL_SPEED) as f32;
    balls[at++] = (random.y * BALL_SPEED) as f32;
  }
  return balls;
}

/** Where the paddle's middle is as a tick begins. */
export function paddleX(tick: i32): f64 {
  const phase = tick % (2 * PADDLE_LEG);
  return PADDLE_FROM + PADDLE_SPEED * (phase < PADDLE_LEG ? phase : 2 * PADDLE_LEG - phase);
}

/** Keeps a list of the broken bricks, and says when to put them back. */
export class Bricklayer {
  private readonly pairs: Int32Array = new Int32Array(2 * COLUMNS * ROWS);
  private readonly waiting: Int32Array = new Int32Array(COLUMNS * ROWS);
  private noted: i32 = 0;
  private laid: i32 = 0;

  constructor(private readonly scene: BrickScene) {}

  note(cell: i32): void {
    this.waiting[this.noted++ % this.waiting.length] = cell;
  }

  /** Pairs of a cell and its strength, if any are to be laid before this tick. */
  due(tick: i32): Int32Array | null {
    if (tick % this.scene.cycle !== 0) return null;
    const until = this.noted - (this.scene.regrows ? MISSING_BRICKS : 0);
    let end = 0;
    while (this.laid < until) {
      this.pairs[end++] = this.waiting[this.laid++ % this.waiting.length];
      this.pairs[end++] = this.scene.strength;
    }
    return end > 0 ? this.pairs.subarray(0, end) : null;
  }
}
