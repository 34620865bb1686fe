import { type Endpoint, expose } from "comlink";
import type { GameDefinition } from "../../common/engine/definition.ts";
import { LocalEngine } from "../engine/engine.ts";
import type { Playable } from "../engine/simulation.ts";
import type { KernelClasses } from "../kernels/list.ts";
import { Host, type Hosted } from "./host.ts";

/** What a worker with games in it offers. */
export interface Services extends Pick<Hosted, "core"> {
  games: readonly GameDefinition[];
  cartridges?: readonly Playable[];
  kernels?: KernelClasses;
}

/**
 * Answers calls from the other end of `endpoint`, which by default is the page that started this
 * worker. It listens at once, and the wasm comes later. In the other order WebKit loses calls.
 */
export function serve(services: Services, endpoint?: Endpoint): void {
  const { games, cartridges, kernels = {}, core } = services;
  const host = new Host({
    core,
    playsCartridges: cartridges !== undefined,
    createEngine: (loaded, simd) =>
      new LocalEngine(loaded, simd, games, cartridges).withKernels(kernels),
  });
  expose(host, endpoint);
}
