import { BALL_SIZE, BallField } from "../../assembly/core/contract.ts";
import { FULL_FADE, MOST_RADIUS } from "../../assembly/light/contract.ts";
import { clamp } from "../../common/base/clamp.ts";
import type { DotStyle } from "../../common/drawing/types.ts";
import { TICK_MS } from "../../common/engine/clock.ts";
import { type Exposure, exposureFor, stepsFor } from "./exposure.ts";
import { cssOf } from "./hues.ts";
import { loadLight } from "./light.ts";
import { Raster } from "./raster.ts";
import { blend, rgbOf, WHITE } from "./rgb.ts";
import type { Tube } from "./tube.ts";

interface Batch extends DotStyle {
  /** Where its records begin and end in the wasm's memory. */
  first: number;
  end: number;
  /** Its dots' usual travel in a tick. */
  speed: number;
}

const PAGE_BYTES = 65_536;
const DOT_BYTES = BALL_SIZE * Float32Array.BYTES_PER_ELEMENT;
/** In ticks. A path is a straight guess, and a longer one would be seen to pass through walls. */
const LONGEST_PATH = 3;
/** No dot's path is followed further than this many units a tick. */
const FASTEST = 64;
/** A batch's speed is judged from about this many of its dots. */
const SAMPLES = 32;
/** How near to white a fresh spark is. */
const SPARK_HEAT = 0.25;

/**
 * The plane of light: dots with tails, over a ground of coloured boxes. There can be a million, so
 * `assembly/light/` draws them straight into pixels, which lie under all the tube's stamps.
 */
export class Plane {
  readonly #light = loadLight();
  /** The dots are kept past the memory that the wasm starts with. */
  readonly #dotsAt = this.#light.memory.buffer.byteLength;
  #raster: Raster | undefined;
  #added: Batch[] = [];
  /** The picture that is to be drawn, and the one that is on the raster. */
  #wanted = { batches: this.#added, now: 0 };
  #drawn: { batches: Batch[]; now: number; exposure: Exposure } | undefined;
  /** A fade takes whole levels. This is the part of one that is left over for the next. */
  #owed = 0;

  /** Copies records of `BallField` for the next picture. A velocity is in units a tick. */
  add(records: ArrayLike<number>, style: DotStyle = {}): void {
    if (records.length === 0) return;
    const { memory } = this.#light;
    const first = this.#added[this.#added.length - 1]?.end ?? this.#dotsAt;
    const end = first + (records.length / BALL_SIZE) * DOT_BYTES;
    // Twice what is needed, so that a swelling storm seldom grows the memory.
    if (end > memory.buffer.byteLength) memory.grow(Math.ceil((end - this.#dotsAt) / PAGE_BYTES));
    new Float32Array(memory.buffer, first).set(records);
    this.#added.push({ ...style, first, end, speed: usualSpeedOf(records) });
  }

  /** Makes a picture of the dots added since the last. `now` is in milliseconds. */
  expose(now: number): void {
    this.#wanted = { batches: this.#added, now };
    this.#added = [];
  }

  /** Its ground can be filled. When the tube changes its size or look there is a new, bare one. */
  rasterFor(tube: Tube): Raster {
    if (this.#raster?.suits(tube)) return this.#raster;
    this.#drawn = undefined;
    this.#raster = new Raster(this.#light, tube);
    return this.#raster;
  }

  /** Lays the last picture under the tube's stamps. Unless it `persists`, its dots have no tails. */
  paint(tube: Tube, persists: boolean): void {
    const raster = this.rasterFor(tube);
    if (this.#wanted.batches !== this.#drawn?.batches) this.#draw(raster, persists);
    tube.spread(raster);
  }

  #draw(raster: Raster, persists: boolean): void {
    const { batches, now } = this.#wanted;
    const before = this.#drawn;
    const crowd = ((batches[batches.length - 1]?.end ?? this.#dotsAt) - this.#dotsAt) / DOT_BYTES;
    const largest = Math.max(0, ...batches.map(({ size = 0 }) => size));
    // A storm that has just gone must not fade as slowly as a few dots do.
    const exposure =
      crowd === 0 && before ? before.exposure : exposureFor(crowd, persists, largest);
    const fadeATick = (FULL_FADE * exposure.brightness) / exposure.tail;
    const passed = before ? (now - before.now) / TICK_MS : 0;
    // Time that stands still or runs backwards, as in a replay, starts the tails afresh.
    const goesOn = persists && passed > 0;
    const levels = goesOn ? Math.min(this.#owed + fadeATick * passed, FULL_FADE) : FULL_FADE;
    this.#light.fade(levels);
    this.#owed = levels % 1;

    const ticks = persists ? Math.min(goesOn ? passed : LONGEST_PATH, LONGEST_PATH) : 0;
    const { look, scale } = raster;
    for (const { first, end, speed, size, colour, alpha = 1 } of batches) {
      const rgb = raster.onPlane(rgbOf(cssOf((look.oneColour ? undefined : colour) ?? look.light)));
      const radius = Math.min((size ?? exposure.radius) * scale, MOST_RADIUS);
      const path = speed * ticks * scale;
      const steps = stepsFor(crowd, radius, path);
      this.#light.setPath(scale, ticks, steps, fadeATick * ticks);
      if (radius > 0) {
        this.#light.drawBalls(first, end, rgb, Math.max(radius, 0.5), alpha);
      } else {
        // Sparks add up. A quicker screen draws more of them, so each must be dimmer.
        const aTick = stepsFor(crowd, 0, speed * scale);
        const share = persists ? clamp((aTick * ticks) / steps, 0, 1) : 1;
        const hot = blend(rgb, WHITE, SPARK_HEAT);
        this.#light.drawSparks(first, end, blend(0, hot, alpha * exposure.brightness * share));
      }
    }
    this.#drawn = { batches, now, exposure };
  }
}

function usualSpeedOf(records: ArrayLike<number>): number {
  const stride = BALL_SIZE * Math.ceil(records.length / BALL_SIZE / SAMPLES);
  let sum = 0;
  for (let at = 0; at < records.length; at += stride) {
    const [vx, vy] = [records[at + BallField.vx], records[at + BallField.vy]];
    sum += Math.min(Math.max(Math.abs(vx), Math.abs(vy)), FASTEST) || 0;
  }
  return sum / Math.ceil(records.length / stride);
}
