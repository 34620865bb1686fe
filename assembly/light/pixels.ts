// Arithmetic on pixels. A pixel is four bytes: red, green, blue and alpha. Each byte stops at 0 and
// at 255, and never carries into the next.

export const PIXEL_BYTES: usize = 4;
export const OPAQUE: u32 = 0xff000000;

const HIGH_BITS: u64 = 0x8080808080808080;

/** The same level of red, green and blue. */
export function grey(level: i32): u32 {
  return min(level, 255) * 0x010101;
}

/** For one pixel, or for two side by side. */
function subtractBytes(bytes: u64, less: u64): u64 {
  // With its high bit set, a byte cannot borrow from the next. The true high bit is put back after.
  const difference = ((bytes | HIGH_BITS) - (less & ~HIGH_BITS)) ^ ((bytes ^ ~less) & HIGH_BITS);
  const borrows = ((~bytes & less) | (~(bytes ^ less) & difference)) & HIGH_BITS;
  return difference & ~((borrows >>> 7) * 255);
}

export function subtract(pixel: u32, less: u32): u32 {
  return u32(inline.always(subtractBytes(pixel, less)));
}

export function add(pixel: u32, more: u32): u32 {
  return ~inline.always(subtract(~pixel, more));
}

/**
 * Sets each byte of `count` pixels at `to` to that of `light` less `dimming`, or to that of `floor`
 * if that is more. It both fades the plane to its ground, and lays a ball over the plane.
 */
export function dimOver(to: usize, light: usize, dimming: u32, floor: usize, count: i32): void {
  const end = usize(count) * PIXEL_BYTES;
  let at: usize = 0;
  if (ASC_FEATURE_SIMD) {
    const less = i32x4.splat(dimming);
    for (; at + 16 <= end; at += 16) {
      const dimmed = i8x16.sub_sat_u(v128.load(light + at), less);
      v128.store(to + at, i8x16.max_u(dimmed, v128.load(floor + at)));
    }
  } else {
    const less = (u64(dimming) << 32) | dimming;
    for (; at + 8 <= end; at += 8) {
      const dimmed = inline.always(dimBytes(load<u64>(light + at), less, load<u64>(floor + at)));
      store<u64>(to + at, dimmed);
    }
  }
  for (; at < end; at += PIXEL_BYTES) {
    store<u32>(to + at, u32(dimBytes(load<u32>(light + at), dimming, load<u32>(floor + at))));
  }
}

function dimBytes(light: u64, less: u64, floor: u64): u64 {
  if (light === floor) return floor;
  return floor + inline.always(subtractBytes(inline.always(subtractBytes(light, less)), floor));
}
