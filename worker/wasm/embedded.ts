// The package carries both builds inside its JavaScript, so it needs no files served beside it.
// scripts/wasm-text.js spells them.

import { alphabet, baseline, simd } from "../../build/core.json";

export async function wasmBytes(withSimd: boolean): Promise<Uint8Array<ArrayBuffer>> {
  const { length, text } = withSimd ? simd : baseline;
  const { first, letters } = alphabet;
  const bytes = new Uint8Array(length);
  for (let at = 0, read = 0; at < length; at++) {
    const letter = text.charCodeAt(read++) - first;
    const page = letter - letters;
    bytes[at] = page < 0 ? letter : page * letters + text.charCodeAt(read++) - first;
  }
  return bytes;
}
