/** One of the core's 64-bit hashes: the low and the high word. */
export type HashWords = readonly [number, number];

export function hashText([low, high]: HashWords): string {
  return high.toString(16).padStart(8, "0") + low.toString(16).padStart(8, "0");
}
