// The loops that a careful web developer writes for balls in the open. None is exact: each moves a
// ball, and then pushes it out of whatever it overlaps. Each copies its numbers into locals, which
// the compiler then keeps in registers. That makes them much faster, so keep it.

/** The balls stay between 0 and the width and height. */
export interface Field {
  width: number;
  height: number;
  /** Of a ball. */
  radius: number;
}

export interface Forces {
  gravity?: number;
  bounce?: number;
  /** In radians a tick. */
  turn?: number;
}

const BUCKET = 8;
/** How many numbers of the balls' records one call of a loop takes. */
const LOT = 2000;

/**
 * V8 can leave a function that has one long loop in the code that it made for entering that loop
 * half-way, which is three times as slow. Short calls never need that code.
 */
function inLots(length: number, move: (from: number, end: number) => void): void {
  for (let from = 0; from < length; from += LOT) move(from, Math.min(from + LOT, length));
}

/** Balls that fall, curve, bounce and come to rest in a box. Returns the function that plays a tick. */
export function boxLoop(field: Field, records: Float32Array, forces: Forces): () => void {
  const { width, height, radius } = field;
  const { gravity = 0, bounce = 1, turn = 0 } = forces;
  const move = (from: number, end: number): void => {
    const balls = records;
    const low = +radius;
    const right = width - low;
    const bottom = height - low;
    const pull = +gravity;
    const back = -bounce;
    const cos = Math.cos(turn);
    const sin = Math.sin(turn);
    for (let at = from; at < end; at += 4) {
      let vx = balls[at + 2] * cos - balls[at + 3] * sin;
      let vy = balls[at + 2] * sin + balls[at + 3] * cos + pull;
      let x = balls[at] + vx;
      let y = balls[at + 1] + vy;
      if (x < low || x > right) {
        x = x < low ? low : right;
        vx *= back;
      }
      if (y < low || y > bottom) {
        y = y < low ? low : bottom;
        vy *= back;
      }
      balls[at] = x;
      balls[at + 1] = y;
      balls[at + 2] = vx;
      balls[at + 3] = vy;
    }
  };
  return () => inLots(records.length, move);
}

/** For each square of the field, the discs that a ball in it could overlap. */
class Buckets {
  readonly across: number;
  readonly down: number;
  /** Where each bucket begins in `items`. It ends where the next begins. */
  readonly starts: Int32Array;
  /** Offsets of discs' records. */
  readonly items: Int32Array;

  constructor(
    { width, height }: Field,
    private readonly discs: Float32Array,
    private readonly reach: number,
  ) {
    this.across = Math.ceil(width / BUCKET);
    this.down = Math.ceil(height / BUCKET);
    this.starts = new Int32Array(this.across * this.down + 1);
    this.items = new Int32Array((discs.length / 4) * (Math.ceil((2 * reach) / BUCKET) + 1) ** 2);
    this.sort();
  }

  /** A counting sort: the first pass counts, and the second fills. */
  sort(): void {
    const { across, down, starts, items, discs, reach } = this;
    starts.fill(0);
    for (let pass = 0; pass < 2; pass++) {
      for (let at = 0; at < discs.length; at += 4) {
        const left = Math.max(((discs[at] - reach) / BUCKET) | 0, 0);
        const right = Math.min(((discs[at] + reach) / BUCKET) | 0, across - 1);
        const top = Math.max(((discs[at + 1] - reach) / BUCKET) | 0, 0);
        const bottom = Math.min(((discs[at + 1] + reach) / BUCKET) | 0, down - 1);
        for (let row = top; row <= bottom; row++) {
          for (let bucket = row * across + left; bucket <= row * across + right; bucket++) {
            if (pass === 0) starts[bucket]++;
            else items[--starts[bucket]] = at;
          }
        }
      }
      if (pass > 0) break;
      for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
    }
  }
}

/**
 * Balls among round obstacles of one radius, `size`, which are still or moving. Both lists hold
 * x, y, vx, vy. Returns the function that plays a tick.
 */
export function discLoop(
  field: Field,
  records: Float32Array,
  obstacles: Float32Array,
  size: number,
): () => void {
  const { width, height, radius } = field;
  const buckets = new Buckets(field, obstacles, size + radius);
  const areMoving = obstacles.some((value, at) => at % 4 > 1 && value !== 0);
  const move = (from: number, end: number): void => {
    const balls = records;
    const discs = obstacles;
    const { starts, items } = buckets;
    const columns = buckets.across | 0;
    const reach = +(size + radius);
    const low = +radius;
    const right = width - low;
    const bottom = height - low;
    for (let at = from; at < end; at += 4) {
      let vx = balls[at + 2];
      let vy = balls[at + 3];
      let x = balls[at] + vx;
      let y = balls[at + 1] + vy;
      if (x < low || x > right) {
        x = x < low ? low : right;
        vx = -vx;
      }
      if (y < low || y > bottom) {
        y = y < low ? low : bottom;
        vy = -vy;
      }
      const bucket = ((y / BUCKET) | 0) * columns + ((x / BUCKET) | 0);
      for (let item = starts[bucket], last = starts[bucket + 1]; item < last; item++) {
        const disc = items[item];
        const dx = x - discs[disc];
        const dy = y - discs[disc + 1];
        const square = dx * dx + dy * dy;
        if (square >= reach * reach || square === 0) continue;
        const length = Math.sqrt(square);
        const nx = dx / length;
        const ny = dy / length;
        const into = Math.min((vx - discs[disc + 2]) * nx + (vy - discs[disc + 3]) * ny, 0);
        x = discs[disc] + nx * reach;
        y = discs[disc + 1] + ny * reach;
        vx -= 2 * into * nx;
        vy -= 2 * into * ny;
      }
      balls[at] = x;
      balls[at + 1] = y;
      balls[at + 2] = vx;
      balls[at + 3] = vy;
    }
  };
  return () => {
    if (areMoving) {
      for (let at = 0; at < obstacles.length; at += 4) {
        obstacles[at] += obstacles[at + 2];
        obstacles[at + 1] += obstacles[at + 3];
      }
      buckets.sort();
    }
    inLots(records.length, move);
  };
}
