// The site fetches only the build that it needs.

import baseline from "../../build/core.baseline.wasm?url&no-inline";
import simd from "../../build/core.simd.wasm?url&no-inline";
import { ArcadeError, messageOf } from "../errors.ts";

export async function wasmBytes(withSimd: boolean): Promise<Uint8Array<ArrayBuffer>> {
  const url = withSimd ? simd : baseline;
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw new ArcadeError("wasm-failed", `could not fetch ${url}: ${messageOf(cause)}`, { cause });
  }
}
