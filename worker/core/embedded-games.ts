// `#wasm`, in the script tag: the games, without the kernels. LZMA takes longer to unpack than the
// package's deflate, and is a fifth smaller.

import { decompress } from "lzma1";
import { fromBase64 } from "../../common/base/base64.ts";

/** Both builds, SIMD first. A glob, so that a type check need not wait for them to be built. */
const [PACKED] = Object.values(
  import.meta.glob<{ simdBytes: number; text: string }>("../../build/all-games/core.json", {
    import: "default",
    eager: true,
  }),
);

export async function wasmBytes(withSimd: boolean): Promise<Uint8Array<ArrayBuffer>> {
  const both = decompress(fromBase64(PACKED.text) as Uint8Array);
  return withSimd ? both.slice(0, PACKED.simdBytes) : both.slice(PACKED.simdBytes);
}
