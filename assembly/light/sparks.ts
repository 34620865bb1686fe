// Sparks are dots one pixel wide. Their light adds up, so a dense stream burns white.

import { DOT_BYTES, Dot, dimmingAt, scale, steps, stride } from "./path";
import { add, subtract } from "./pixels";
import { height, markLit, offsetOf, pixels, width } from "./plane";

/** Sparks are drawn in lots small enough to stay in the nearest cache from one step to the next. */
const LOT_BYTES: usize = 256 * DOT_BYTES;

/** Draws the dots from address `first` up to `end`. */
export function drawSparks(first: usize, end: usize, rgb: u32): void {
  // Sparks come in crowds, which leave few tiles dark.
  markLit(0, 0, width, height);
  for (let lot = first; lot < end; lot += LOT_BYTES) {
    for (let step = 0; step < steps; step++) {
      const light = subtract(rgb, dimmingAt(step));
      lightStep(lot, min(lot + LOT_BYTES, end), stride * f32(step), light);
    }
  }
}

/** Adds `light` at `back` times its velocity behind each dot. */
function lightStep(first: usize, end: usize, back: f32, light: u32): void {
  const rest = ASC_FEATURE_SIMD ? lightByFours(first, end, back, light) : first;
  for (let at = rest; at < end; at += DOT_BYTES) {
    const dot = changetype<Dot>(at);
    const x = dot.x * scale - dot.vx * back;
    const y = dot.y * scale - dot.vy * back;
    if (!(x >= 0 && y >= 0 && x < f32(width) && y < f32(height))) continue;
    const pixel = pixels + offsetOf(i32(x), i32(y));
    store<u32>(pixel, inline.always(add(load<u32>(pixel), light)));
  }
}

/** From 2 ** 23 on, floats count by ones. So a number that is added to it becomes its low bits. */
const WHOLE_FLOATS: f32 = 8388608;

/** The same, for all but the last few dots. Returns where those begin. */
function lightByFours(first: usize, end: usize, back: f32, light: u32): usize {
  const scales = f32x4.splat(scale);
  const backs = f32x4.splat(back);
  const widths = f32x4.splat(f32(width));
  const heights = f32x4.splat(f32(height));
  const wholes = f32x4.splat(WHOLE_FLOATS);
  const lights = i32x4.splat(light);
  let at = first;
  for (; at + 4 * DOT_BYTES <= end; at += 4 * DOT_BYTES) {
    const firstTwo = inline.always(placeTwo(at, scales, backs));
    const lastTwo = inline.always(placeTwo(at + 2 * DOT_BYTES, scales, backs));
    const x = f32x4.floor(v128.shuffle<f32>(firstTwo, lastTwo, 0, 2, 4, 6));
    const y = f32x4.floor(v128.shuffle<f32>(firstTwo, lastTwo, 1, 3, 5, 7));
    const isInside = v128.and(
      f32x4.ge(f32x4.pmin(x, y), f32x4.splat(0)),
      v128.and(f32x4.lt(x, widths), f32x4.lt(y, heights)),
    );
    const indices = i32x4.sub(f32x4.add(f32x4.add(f32x4.mul(y, widths), x), wholes), wholes);
    // A dot that is outside gets the index -1, which is the spare pixel.
    const offsets = i32x4.shl(v128.or(indices, v128.not(isInside)), 2);
    const addresses = i32x4.add(offsets, i32x4.splat(i32(pixels)));
    inline.always(lightPixel(i32x4.extract_lane(addresses, 0), lights));
    inline.always(lightPixel(i32x4.extract_lane(addresses, 1), lights));
    inline.always(lightPixel(i32x4.extract_lane(addresses, 2), lights));
    inline.always(lightPixel(i32x4.extract_lane(addresses, 3), lights));
  }
  return at;
}

/** Returns x and y for one dot, and then for the next. */
function placeTwo(at: usize, scales: v128, backs: v128): v128 {
  const one = v128.load(at);
  const other = v128.load(at + DOT_BYTES);
  const places = f32x4.mul(v128.shuffle<f64>(one, other, 0, 2), scales);
  return f32x4.sub(places, f32x4.mul(v128.shuffle<f64>(one, other, 1, 3), backs));
}

function lightPixel(address: usize, lights: v128): void {
  v128.store32_lane(address, i8x16.add_sat_u(v128.load32_zero(address), lights), 0);
}
