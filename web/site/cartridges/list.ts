// The cartridges that the site offers: Peen, and the examples on the page for makers.

import { lazily } from "../../../common/base/lazily.ts";
import type { AnyCartridge } from "../../../worker/cartridge/types.ts";
import { lazyWorldCore } from "../../../worker/core/lazy-world.ts";
import { gameOfCartridge } from "../../element/catalogue.ts";
import type { ArcadeGame } from "../../play/arcade-game.ts";
import CartridgeWorker from "./worker.ts?worker";

export const EXAMPLE_NAMES = ["volley", "pinball", "territory", "artillery", "storm"] as const;

const EXAMPLES = import.meta.glob<AnyCartridge>("../../../docs/examples/games/*.js", {
  import: "default",
});

/** It serves them all. Games that are given this same function share one worker. */
export const createWorker = (): Worker => new CartridgeWorker();

/** The page knows the name at once, and fetches the cartridge only when it is asked for. */
function onDemand(name: string, load: () => Promise<AnyCartridge>): ArcadeGame {
  const game = async (): Promise<ArcadeGame> =>
    gameOfCartridge(await lazily(name, load), lazyWorldCore);
  return {
    name,
    loadView: async () => (await game()).loadView(),
    connect: async () => (await game()).connect({ createWorker }),
  };
}

export const PEEN = onDemand(
  "peen",
  async () => (await import("../../../cartridges/peen/game.ts")).default,
);

export const EXAMPLE_GAMES = EXAMPLE_NAMES.map((name) =>
  onDemand(name, EXAMPLES[`../../../docs/examples/games/${name}.js`]),
);
