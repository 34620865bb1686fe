// A field of rocks: scaled outlines that drift and turn, and rays cast among them on every tick.

import {
  CAST_SIZE,
  CastField,
  TOUCH_SIZE,
  TouchField,
} from "../../../assembly/physics/world/contract";
import { bodyAt } from "./bodies";
import { numbers } from "./lists";
import { polygon } from "./polygon";
import { Random } from "./random";
import { Run, Scene } from "./scene";
import { DriftRun } from "./world-run";

export const ROCKS = 1000;
export const RAYS = 1000;
const ROCK_CELLS = 128;
const ROCK_CELL_SIZE: f64 = 16;
const FIELD_SIZE: f64 = ROCK_CELL_SIZE * ROCK_CELLS;
const SHAPES = 8;
const RAY_LENGTH: f64 = 120;
const MARGIN: f64 = 140;

export class RockScene extends Scene {
  constructor() {
    super("world-rocks", "ticks", 1, 20);
    this.oneTick = true;
  }

  start(engine: Api.Engine): Run {
    const world = engine.createWorld({
      columns: ROCK_CELLS,
      rows: ROCK_CELLS,
      cellWidth: ROCK_CELL_SIZE,
      cellHeight: ROCK_CELL_SIZE,
      outlines: rockOutlines().map<Api.BodyOutline>((ends: Float32Array): Api.BodyOutline => ends),
    });
    return new RockRun(world, firstRocks(), new Float32Array(0));
  }
}

class RockRun extends DriftRun {
  private readonly rays: Float32Array = rockRays();
  private casts: Float32Array = new Float32Array(0);

  override advance(): void {
    super.advance();
    this.casts = this.world.cast(this.rays);
  }

  override outcome(): Float64Array[] {
    return [numbers(this.last.bodies), numbers(this.last.touches), numbers(this.casts)];
  }

  /** How far along each ray its first rock is, and then how many others each rock touches. */
  override answer(): Float64Array {
    const answer = new Float64Array(RAYS + ROCKS);
    const touches = this.last.touches;
    for (let ray = 0; ray < RAYS; ray++)
      answer[ray] = this.casts[ray * CAST_SIZE + CastField.along];
    for (let at = 0; at < touches.length; at += TOUCH_SIZE) {
      answer[RAYS + (touches[at + TouchField.one] as i32)] += 1;
      answer[RAYS + (touches[at + TouchField.other] as i32)] += 1;
    }
    return answer;
  }
}

/** They are convex, which is the case that other libraries are fastest at. */
export function rockOutlines(): Float32Array[] {
  const outlines: Float32Array[] = [];
  for (let shape = 0; shape < SHAPES; shape++)
    outlines.push(polygon(5 + shape, 14, 9 + (shape as f64) / 2, 1));
  return outlines;
}

export function firstRocks(): Api.MovingBody[] {
  const random = new Random(3);
  const rocks: Api.MovingBody[] = [];
  for (let id = 0; id < ROCKS; id++) {
    const rock = bodyAt(id, 0, 0);
    random.turn();
    rock.outline = id % SHAPES;
    rock.scale = random.between(0.6, 1.6);
    rock.x = random.between(MARGIN, FIELD_SIZE - MARGIN);
    rock.y = random.between(MARGIN, FIELD_SIZE - MARGIN);
    rock.angle = random.between(-3, 3);
    rock.vx = random.x;
    rock.vy = random.y;
    rock.spin = random.between(-0.05, 0.05);
    rocks.push(rock);
  }
  return rocks;
}

/** Records of `SweepField`. */
export function rockRays(): Float32Array {
  const random = new Random(4);
  const rays = new Float32Array(RAYS * 4);
  for (let at = 0; at < rays.length; ) {
    const x = random.between(MARGIN, FIELD_SIZE - MARGIN);
    const y = random.between(MARGIN, FIELD_SIZE - MARGIN);
    random.turn();
    rays[at++] = x as f32;
    rays[at++] = y as f32;
    rays[at++] = (x + random.x * RAY_LENGTH) as f32;
    rays[at++] = (y + random.y * RAY_LENGTH) as f32;
  }
  return rays;
}
