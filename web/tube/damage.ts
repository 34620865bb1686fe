/** In pixels. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Finer tiles repaint less, but cut the picture into more clipped pieces. */
const TILES_ACROSS = 20;
/** Past this share of the tiles, one repaint of everything is cheaper than the pieces. */
const REPAINT_ALL_ABOVE = 0.7;
/** This many unchanged tiles are painted to save a box. A sprite across two is drawn twice. */
const SPARE_TILES = 4;

/**
 * Finds where a picture differs from the one before. Each tile keeps a hash of everything that
 * was drawn over it, so nothing has to say that it has moved.
 */
export class Damage {
  readonly #width: number;
  readonly #height: number;
  readonly #tile: number;
  readonly #rows: number;
  #now: Int32Array;
  #before: Int32Array;

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
    this.#tile = Math.ceil(width / TILES_ACROSS);
    this.#rows = Math.ceil(height / this.#tile);
    this.#now = new Int32Array(TILES_ACROSS * this.#rows);
    this.#before = this.#now.slice().fill(-1);
  }

  /** Adds something to the picture. Equal things in equal places must have equal hashes. */
  cover(box: Box, hash: number): void {
    this.#mixInto(this.#now, box, hash);
  }

  /** Has a box painted again, though the same things cover it. */
  spoil(box: Box): void {
    this.#mixInto(this.#before, box, 1);
  }

  #mixInto(hashes: Int32Array, box: Box, hash: number): void {
    const tile = this.#tile;
    const first = Math.max(Math.floor(box.left / tile), 0);
    const columns = Math.min(Math.ceil(box.right / tile), TILES_ACROSS);
    const rows = Math.min(Math.ceil(box.bottom / tile), this.#rows);
    for (let row = Math.max(Math.floor(box.top / tile), 0); row < rows; row++) {
      const start = row * TILES_ACROSS;
      for (let at = start + first; at < start + columns; at++) hashes[at] = mix(hashes[at], hash);
    }
  }

  snapshot(): Int32Array {
    return this.#now.slice();
  }

  /** Goes on from a snapshot, as if all that it covered were covered again. */
  resume(hashes: Int32Array): void {
    this.#now.set(hashes);
  }

  /** Ends this picture, and returns the boxes to repaint. */
  settle(): Box[] {
    const tile = this.#tile;
    const now = this.#now;
    const before = this.#before;
    const boxes: Box[] = [];
    let changed = 0;
    for (let row = 0; row < this.#rows; row++) {
      const start = row * TILES_ACROSS;
      for (let column = 0; column < TILES_ACROSS; column++) {
        if (now[start + column] === before[start + column]) continue;
        const left = column * tile;
        while (column < TILES_ACROSS && now[start + column] !== before[start + column]) column++;
        const run = { left, top: row * tile, right: column * tile, bottom: (row + 1) * tile };
        changed += (run.right - left) / tile;
        addRun(boxes, run, SPARE_TILES * tile * tile);
      }
    }
    this.#before = now;
    this.#now = before.fill(0);
    if (changed <= now.length * REPAINT_ALL_ABOVE) return boxes;
    return [{ left: 0, top: 0, right: this.#width, bottom: this.#height }];
  }
}

export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) + 1;
}

/** Joins a run of tiles to a box that it touches, unless that would paint much that is unchanged. */
function addRun(boxes: Box[], run: Box, spare: number): void {
  for (const box of boxes) {
    if (box.bottom < run.top) continue;
    const left = Math.min(box.left, run.left);
    const right = Math.max(box.right, run.right);
    if ((right - left) * (run.bottom - box.top) > areaOf(box) + areaOf(run) + spare) continue;
    box.left = left;
    box.right = right;
    box.bottom = run.bottom;
    return;
  }
  boxes.push(run);
}

function areaOf({ left, top, right, bottom }: Box): number {
  return (right - left) * (bottom - top);
}
