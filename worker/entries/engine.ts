import type { Games } from "../../common/games/list.ts";
import { playablesOf } from "../cartridge/services.ts";
import type { AnyCartridge, TypesOfCartridge } from "../cartridge/types.ts";
import { type EngineOptions, wantsSimd } from "../core/choose.ts";
import { Core } from "../core/core.ts";
import { wholeCore } from "../core/whole.ts";
import { LocalEngine } from "../engine/engine.ts";
import type { Engine } from "../engine/types.ts";
import { EVERYTHING } from "./services.ts";

export * from "../kernels/records.ts";
export type * from "../kernels/types.ts";
export * from "./common.ts";

export interface LoadOptions<Given extends AnyCartridge> extends EngineOptions {
  /** Cartridges to play, beside our games. */
  games?: readonly Given[];
}

/** Loads the core on the calling thread, in Node or a browser. */
export async function loadEngine<Given extends AnyCartridge = never>(
  options: LoadOptions<Given> = {},
): Promise<Engine<Games | TypesOfCartridge<Given>>> {
  const simd = wantsSimd(options);
  const cartridges = playablesOf(options.games ?? []);
  const core = await Core.load(await wholeCore(simd));
  const engine = new LocalEngine(core, simd, EVERYTHING.games, cartridges);
  return engine.withKernels(EVERYTHING.kernels) as never;
}
