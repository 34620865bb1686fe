// The site fetches only the build that it needs.

import baseline from "../../build/core.baseline.wasm?url&no-inline";
import simd from "../../build/core.simd.wasm?url&no-inline";
import { fetchBytes } from "../../common/base/fetch.ts";

export function wasmBytes(withSimd: boolean): Promise<Uint8Array<ArrayBuffer>> {
  return fetchBytes(withSimd ? simd : baseline, "wasm-failed");
}
