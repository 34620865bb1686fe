// The package carries both builds inside its JavaScript, so it needs no files served beside it.

import baseline from "../../build/core.baseline.wasm?url&inline";
import simd from "../../build/core.simd.wasm?url&inline";

export async function wasmBytes(withSimd: boolean): Promise<Uint8Array<ArrayBuffer>> {
  const url = withSimd ? simd : baseline;
  // Fetching the data URL would need a `connect-src` that strict pages do not grant.
  const text = atob(url.slice(url.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
