// Balls are round dots. One is painted once as a brush, which is then laid at each step of each
// path. The brightest light wins and does not add up, so a slow ball keeps its colour and its edge.

import { MOST_RADIUS } from "./contract";
import { DOT_BYTES, Dot, dimmingAt, scale, steps, stride } from "./path";
import { dimOver, PIXEL_BYTES } from "./pixels";
import { height, markLit, offsetOf, pixels, width } from "./plane";

/** How near to white the middle of a ball is. */
const CORE: f32 = 0.6;
/** Laid more often than this, the brush leaves too few tiles dark to be worth keeping track of. */
const CROWD: usize = 3000;

const brush = memory.data((2 * MOST_RADIUS + 4) * (2 * MOST_RADIUS + 4) * 4, 16);
/** The pixels from the brush's middle one to its edge. */
let reach = 0;
/** Its rows are filled out with black to whole vectors of four pixels. */
let brushWidth = 0;

/** Draws the dots from address `first` up to `end`. `radius` is in pixels. */
export function drawBalls(first: usize, end: usize, rgb: u32, radius: f32, brightness: f32): void {
  paintBrush(rgb, radius, brightness);
  const isCrowd = usize(steps) * (end - first) > CROWD * DOT_BYTES;
  if (isCrowd) markLit(0, 0, width, height);
  const margin = f32(reach);
  for (let step = 0; step < steps; step++) {
    const back = stride * f32(step);
    const dimming = dimmingAt(step);
    for (let at = first; at < end; at += DOT_BYTES) {
      const dot = changetype<Dot>(at);
      const x = dot.x * scale - dot.vx * back;
      const y = dot.y * scale - dot.vy * back;
      if (x >= -margin && y >= -margin && x < f32(width + reach) && y < f32(height + reach)) {
        layBrush(i32(floor(x)) - reach, i32(floor(y)) - reach, dimming, !isCrowd);
      }
    }
  }
}

function paintBrush(rgb: u32, radius: f32, brightness: f32): void {
  reach = i32(ceil(radius - 0.5));
  brushWidth = (2 * reach + 4) & ~3;
  let at = brush;
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x < brushWidth - reach; x++) {
      const distance = sqrt(f32(x * x + y * y));
      const covered = min<f32>(max<f32>(radius + 0.5 - distance, 0), 1);
      const white = CORE * max<f32>(1 - distance / radius, 0);
      for (let shift: u32 = 0; shift < 32; shift += 8) {
        const level = f32((rgb >>> shift) & 255);
        store<u8>(at++, i32((level + (255 - level) * white) * covered * brightness));
      }
    }
  }
}

/** Lays the brush with its top left corner at `x`, `y`. */
function layBrush(x: i32, y: i32, dimming: u32, marks: bool): void {
  const left = max(x, 0);
  const top = max(y, 0);
  const right = min(x + brushWidth, width);
  const bottom = min(y + 2 * reach + 1, height);
  const planeRow = offsetOf(0, 1);
  const brushRow = usize(brushWidth) * PIXEL_BYTES;
  let from = brush + usize(top - y) * brushRow + usize(left - x) * PIXEL_BYTES;
  const end = pixels + offsetOf(left, bottom);
  for (let to = pixels + offsetOf(left, top); to < end; to += planeRow) {
    inline.always(dimOver(to, from, dimming, to, right - left));
    from += brushRow;
  }
  if (marks) markLit(left, top, right, bottom);
}
