import { checkChoice, checkObject } from "../../common/base/checks.ts";
import { ArcadeError } from "../../common/base/errors.ts";

export interface EngineOptions {
  /** Forces one build of the core. By default the SIMD build is used wherever it works. */
  simd?: boolean;
}

export interface Build {
  bytes: Uint8Array<ArrayBuffer>;
  simd: boolean;
}

/** Gives the wasm of one core, in its build with SIMD or without. */
export type CoreSource = (simd: boolean) => Promise<Uint8Array<ArrayBuffer>>;

/** A module whose function `f` gives the lesser of two numbers, by `f64x2.pmin` from a local. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 7, 1, 96, 2, 124, 124, 1, 124, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0,
  10, 22, 1, 20, 1, 1, 123, 32, 0, 253, 20, 34, 2, 32, 1, 253, 20, 253, 246, 1, 253, 33, 0, 11,
];

export function buildName(simd: boolean): "simd" | "baseline" {
  return simd ? "simd" : "baseline";
}

export function wantsSimd(options: EngineOptions): boolean {
  checkObject("bad-option", "options", options);
  if (typeof WebAssembly !== "object") {
    throw new ArcadeError("wasm-failed", "WebAssembly is missing or turned off");
  }
  const wanted = options.simd ?? simdWorks();
  return checkChoice("bad-option", "simd", wanted, [true, false]);
}

/** On 32-bit ARM, older versions of V8 accept SIMD and then get the probe's answer wrong. */
function simdWorks(): boolean {
  try {
    const probe = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(SIMD_PROBE)));
    return (probe.exports.f as (one: number, other: number) => number)(1, 2) === 1;
  } catch {
    return false;
  }
}
