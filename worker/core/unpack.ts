import { inflateSync } from "fflate";
import { fromBase64 } from "../../common/base/base64.ts";

/**
 * Both builds of a core, deflated and in base 64. They are much alike, so their slices lie in turns,
 * SIMD first, where deflate can see the likeness. That saves a third.
 */
export interface PackedCore {
  sizes: number[];
  text: string;
}

export function unpackCore(
  { sizes, text }: PackedCore,
  withSimd: boolean,
): Uint8Array<ArrayBuffer> {
  const both = inflateSync(fromBase64(text) as Uint8Array);
  const wanted = new Uint8Array(both.length);
  let [read, written] = [0, 0];
  sizes.forEach((size, slice) => {
    if (slice % 2 === (withSimd ? 0 : 1)) {
      wanted.set(both.subarray(read, read + size), written);
      written += size;
    }
    read += size;
  });
  return wanted.slice(0, written);
}
