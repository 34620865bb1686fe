// Thousands of points of light. They are added straight into a raster, because a stamp for each
// would cost a hundred times as much.

import { BALL_SIZE, BallField } from "../../assembly/core/contract.ts";
import { clamp } from "../../common/base/clamp.ts";
import { TICK_MS } from "../../common/engine/clock.ts";
import { type Colour, cssOf } from "./hues.ts";
import type { Raster } from "./raster.ts";
import { blend, brighten, rgbOf } from "./rgb.ts";

interface Batch {
  /** Records of `BallField`. The array may be longer than they are. */
  records: Float32Array;
  count: number;
  colour: Colour | undefined;
  alpha: number;
  /** When it was shown, in milliseconds. */
  shown: number;
}

/** The tails of all the dots come to this many ticks of travel, within these limits for each. */
const TAIL_TICKS_IN_ALL = 5000;
const [SHORTEST_TAIL, LONGEST_TAIL] = [1, 7];
/** They are drawn as about this many points in all, and at most this many for a tick of one. */
const POINTS_IN_ALL = 24_000;
const MOST_POINTS = 5;
const TAIL_BRIGHTNESS = 0.8;
/** More dots than this are dimmed, or they would wash the picture out. */
const BRIGHT_DOTS = 1500;
const BRIGHT_FINE_DOTS = 12_000;
/** More than this are fine streaks, in which the eye can still follow the flow. */
const BOLD_DOTS = 4000;
/** A dot's width, in units. */
const WIDTH = 1.5;

const WHITE = 0xffffff;
/** Dots are drawn this many at a time. */
const LOT = 1024;
/** The pixel of each head in a lot, then that of each tail's first point, and so on. */
const PLACES = new Int32Array(LOT * (1 + MOST_POINTS));

export class Dots {
  /** Oldest first. */
  #batches: Batch[] = [];
  #added: Batch[] = [];
  readonly #spare: Float32Array[] = [];
  #now = 0;
  /** How many dots the last picture has, and how many ticks long their tails are. */
  #crowd = 0;
  #tail = 0;

  get isEmpty(): boolean {
    return this.#batches.length === 0;
  }

  /** Copies records of `BallField` for the next picture. A velocity is in units a tick. */
  add(records: ArrayLike<number>, colour?: Colour, alpha = 1): void {
    let copy = this.#spare.pop();
    if (!copy || copy.length < records.length) copy = new Float32Array(2 * records.length);
    copy.set(records);
    this.#added.push({ records: copy, count: records.length / BALL_SIZE, colour, alpha, shown: 0 });
  }

  /** Makes a picture of what has been added, and forgets the dots that have faded by `now`. */
  expose(now: number): void {
    this.#now = now;
    this.#crowd = this.#added.reduce((sum, { count }) => sum + count, 0);
    const share = clamp(TAIL_TICKS_IN_ALL / this.#crowd, SHORTEST_TAIL, LONGEST_TAIL);
    // A storm that has just gone must not leave the long tails of a few dots.
    this.#tail = Math.min(share, this.#tail + 1);
    this.#batches = this.#batches.filter(({ shown, records }) => {
      const lasts = shown < now && (now - shown) / TICK_MS + 0.5 < this.#tail;
      if (!lasts) this.#spare.push(records);
      return lasts;
    });
    for (const batch of this.#added) this.#batches.push({ ...batch, shown: now });
    this.#added = [];
  }

  /** Draws the last picture's dots, and if they persist, what remains of those before. */
  draw(raster: Raster, persists: boolean): void {
    const { pixels, width, scale, look } = raster;
    const afforded = Math.round(POINTS_IN_ALL / (this.#crowd * this.#tail));
    const points = persists ? clamp(afforded, 1, MOST_POINTS) : 0;
    const isFine = WIDTH * scale < 1.5 || (persists && this.#crowd > BOLD_DOTS);
    const dimming = Math.min(((isFine ? BRIGHT_FINE_DOTS : BRIGHT_DOTS) / this.#crowd) ** 0.08, 1);
    for (const { records, count, colour, alpha, shown } of this.#batches) {
      const age = (this.#now - shown) / TICK_MS;
      if (age > 0 && !persists) continue;
      const rgb = rgbOf(cssOf((look.oneColour ? undefined : colour) ?? look.light));
      const light = (of: number, share: number): number => blend(0, of, alpha * dimming * share);
      for (let first = 0; first < count; first += LOT) {
        const lot = records.subarray(first * BALL_SIZE, Math.min(first + LOT, count) * BALL_SIZE);
        const seen = place(lot, raster, points);
        for (let point = 1; point <= points; point++) {
          const left = Math.max(1 - (age + (point - 1) / MOST_POINTS) / this.#tail, 0);
          addPoints(pixels, point * LOT, seen, light(rgb, (isFine ? 1 : TAIL_BRIGHTNESS) * left));
        }
        if (age > 0) continue;
        const head = light(blend(rgb, WHITE, isFine ? 0.7 : 0.4), 1);
        if (isFine) addPoints(pixels, 0, seen, head);
        else addSquares(pixels, width, seen, head);
      }
    }
  }
}

// Finding the pixels and lighting them are loops of their own. In a loop as short as the last two,
// the processor fetches many pixels at once, and the whole takes a third of the time.

/** Fills `PLACES` for the dots that lie on the raster, tail and all. Returns how many do. */
function place(lot: Float32Array, { width, height, scale }: Raster, points: number): number {
  const { x: X, y: Y, vx: VX, vy: VY } = BallField;
  const [places, size, stride] = [PLACES, BALL_SIZE | 0, LOT | 0];
  const back = scale / MOST_POINTS;
  const [right, bottom] = [width - 1, height - 1];
  let seen = 0;
  for (let at = 0; at < lot.length; at += size) {
    const x = lot[at + X] * scale;
    const y = lot[at + Y] * scale;
    const dx = lot[at + VX] * back;
    const dy = lot[at + VY] * back;
    if (!(x >= 0 && y >= 0 && x < right && y < bottom)) continue;
    const endX = x - dx * points;
    const endY = y - dy * points;
    const fits = endX >= 0 && endY >= 0 && endX < right && endY < bottom;
    const head = (Math.imul(y | 0, width) + (x | 0)) | 0;
    places[seen] = head;
    for (let point = 1; point <= points; point++) {
      const behind = Math.imul((y - dy * point) | 0, width) + ((x - dx * point) | 0);
      places[point * stride + seen] = fits ? behind : head;
    }
    seen++;
  }
  return seen;
}

function addPoints(pixels: Int32Array, from: number, count: number, rgb: number): void {
  const places = PLACES;
  for (let at = from; at < from + count; at++) {
    pixels[places[at]] = brighten(pixels[places[at]], rgb);
  }
}

function addSquares(pixels: Int32Array, width: number, count: number, rgb: number): void {
  const places = PLACES;
  for (let at = 0; at < count; at++) {
    const top = places[at];
    const lit = brighten(pixels[top], rgb);
    pixels[top] = pixels[top + 1] = pixels[top + width] = pixels[top + width + 1] = lit;
  }
}
