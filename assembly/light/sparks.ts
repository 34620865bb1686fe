// Sparks are dots one pixel wide. Their light adds up, so a dense stream burns white.

import { DOT_BYTES, Dot, dimmingAt, scale, steps, stride } from "./path";
import { add, subtract } from "./pixels";
import { height, markLit, offsetOf, pixels, width } from "./plane";

const FOUR_DOTS: usize = 4 * DOT_BYTES;
/** Sparks are drawn in lots small enough to stay in the nearest cache from one step to the next. */
const LOT_BYTES: usize = 128 * DOT_BYTES;
/** For each four dots of a lot: their `x` and `y` in pixels, then their `vx` and `vy`. */
const lot = memory.data(i32(LOT_BYTES), 16);
/** For each dot of a lot, the offset of the pixel that it lights at this step. */
const spots = memory.data(i32(LOT_BYTES / 4), 16);

/** From 2 ** 23 on, floats count by ones. So a number that is added to it becomes its low bits. */
const WHOLE_FLOATS: f32 = 8388608;

/** Draws the dots from address `first` up to `end`. */
export function drawSparks(first: usize, end: usize, rgb: u32): void {
  // Sparks come in crowds, which leave few tiles dark.
  markLit(0, 0, width, height);
  for (let at = first; at < end; at += LOT_BYTES) {
    const bytes = min(LOT_BYTES, end - at);
    const byFours = ASC_FEATURE_SIMD ? bytes - (bytes % FOUR_DOTS) : 0;
    if (ASC_FEATURE_SIMD) fillLot(at, byFours);
    for (let step = 0; step < steps; step++) {
      const back = stride * f32(step);
      const light = subtract(rgb, dimmingAt(step));
      if (ASC_FEATURE_SIMD) {
        findSpots(byFours, back);
        lightSpots(byFours / 4, light);
      }
      lightOneByOne(at + byFours, at + bytes, back, light);
    }
  }
}

/** Adds `light` at `back` times its velocity behind each dot. */
function lightOneByOne(first: usize, end: usize, back: f32, light: u32): void {
  for (let at = first; at < end; at += DOT_BYTES) {
    const dot = changetype<Dot>(at);
    const x = dot.x * scale - dot.vx * back;
    const y = dot.y * scale - dot.vy * back;
    if (!(x >= 0 && y >= 0 && x < f32(width) && y < f32(height))) continue;
    const pixel = pixels + offsetOf(i32(x), i32(y));
    store<u32>(pixel, inline.always(add(load<u32>(pixel), light)));
  }
}

function fillLot(dots: usize, bytes: usize): void {
  const scales = f32x4.splat(scale);
  for (let at: usize = 0; at < bytes; at += FOUR_DOTS) {
    const first = v128.load(dots + at);
    const second = v128.load(dots + at, 16);
    const third = v128.load(dots + at, 32);
    const fourth = v128.load(dots + at, 48);
    const places = v128.shuffle<f32>(first, second, 0, 4, 1, 5);
    const morePlaces = v128.shuffle<f32>(third, fourth, 0, 4, 1, 5);
    const travels = v128.shuffle<f32>(first, second, 2, 6, 3, 7);
    const moreTravels = v128.shuffle<f32>(third, fourth, 2, 6, 3, 7);
    v128.store(at, f32x4.mul(v128.shuffle<f64>(places, morePlaces, 0, 2), scales), lot);
    v128.store(at, f32x4.mul(v128.shuffle<f64>(places, morePlaces, 1, 3), scales), lot + 16);
    v128.store(at, v128.shuffle<f64>(travels, moreTravels, 0, 2), lot + 32);
    v128.store(at, v128.shuffle<f64>(travels, moreTravels, 1, 3), lot + 48);
  }
}

/** A dot that is off the plane gets the spare pixel, which follows the last. */
function findSpots(bytes: usize, back: f32): void {
  const backs = f32x4.splat(back);
  const widths = i32x4.splat(width);
  const heights = i32x4.splat(height);
  const spares = i32x4.splat(width * height);
  const wholes = f32x4.splat(WHOLE_FLOATS);
  for (let at: usize = 0; at < bytes; at += FOUR_DOTS) {
    const x = inline.always(pixelsBehind(at, backs, wholes));
    const y = inline.always(pixelsBehind(at + 16, backs, wholes));
    const indices = i32x4.add(i32x4.mul(i32x4.min_u(y, heights), widths), x);
    const onPlane = i32x4.min_u(v128.or(indices, i32x4.ge_u(x, widths)), spares);
    v128.store(at / 4, i32x4.shl(onPlane, 2), spots);
  }
}

/** On one axis, for four dots of the lot. A place below 0, or NaN, gives a huge unsigned number. */
function pixelsBehind(at: usize, backs: v128, wholes: v128): v128 {
  const places = f32x4.sub(v128.load(at, lot), f32x4.mul(v128.load(at, lot + 32), backs));
  return i32x4.sub(f32x4.add(f32x4.floor(places), wholes), wholes);
}

/** In a loop of its own, the CPU waits for many pixels at once. */
function lightSpots(bytes: usize, light: u32): void {
  const lights = i32x4.splat(light);
  for (let at: usize = 0; at < bytes; at += 16) {
    inline.always(lightPixel(load<u32>(at, spots), lights));
    inline.always(lightPixel(load<u32>(at, spots + 4), lights));
    inline.always(lightPixel(load<u32>(at, spots + 8), lights));
    inline.always(lightPixel(load<u32>(at, spots + 12), lights));
  }
}

function lightPixel(offset: usize, lights: v128): void {
  v128.store32_lane(offset, i8x16.add_sat_u(v128.load32_zero(offset, pixels), lights), 0, pixels);
}
