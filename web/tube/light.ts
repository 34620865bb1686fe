/// <reference types="vite/client" />
// Loads `assembly/light/`. It is small enough to lie in the JavaScript and to compile at once.

import baseline from "../../build/cores/light/baseline.wasm?url&inline";
import simd from "../../build/cores/light/simd.wasm?url&inline";
import { ArcadeError, messageOf } from "../../common/base/errors.ts";
import { wantsSimd } from "../../worker/core/choose.ts";

/** Lengths are in pixels, and colours are as `rgb.ts` has them. */
export interface Light {
  memory: WebAssembly.Memory;
  /** Addresses in the memory. */
  pixels: WebAssembly.Global;
  changes: WebAssembly.Global;

  resize(width: number, height: number, glass: number): void;
  fill(left: number, top: number, right: number, bottom: number, rgb: number): void;
  fade(levels: number): void;
  setPath(scale: number, ticks: number, steps: number, levels: number): void;
  drawSparks(first: number, end: number, rgb: number): void;
  drawBalls(first: number, end: number, rgb: number, radius: number, brightness: number): void;
}

/** Each instance has a plane of its own. */
export function loadLight(withSimd = wantsSimd({})): Light {
  const [, base64] = (withSimd ? simd : baseline).split(",");
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as unknown as Light;
  } catch (cause) {
    const message = `dots and cells need WebAssembly: ${messageOf(cause)}`;
    throw new ArcadeError("wasm-failed", message, { cause });
  }
}
