import { checkChoice } from "../../common/base/checks.ts";
import { ArcadeError, quote } from "../../common/base/errors.ts";
import { lazily } from "../../common/base/lazily.ts";
import { checkCartridge } from "../../common/cartridge/check.ts";
import { setupRulesOf } from "../../common/engine/cartridge-setup.ts";
import type { AnyCartridge } from "../../worker/cartridge/types.ts";
import type { CoreSource } from "../../worker/core/choose.ts";
import type { LoadReaders } from "../files/intake.ts";
import type { ArcadeGame } from "../play/arcade-game.ts";
import type { GameView } from "../play/view.ts";

/** What differs between the bundles that define the element. */
export interface Parts {
  /** Those that it knows by name. */
  games: readonly ArcadeGame[];
  /** Fetches the readers of those games' files, if they have any. */
  readers?: LoadReaders;
  /** A core that has the world, for a cartridge that runs on the page's own thread. */
  core: CoreSource;
}

/** The games that one element can be asked for: its bundle's, and the cartridges it was given. */
export class Catalogue {
  readonly #games = new Map<string, ArcadeGame>();

  constructor(games: readonly ArcadeGame[]) {
    for (const game of games) this.add(game);
  }

  /** It takes the place of any that has its name. */
  add(game: ArcadeGame): void {
    this.#games.set(game.name, game);
  }

  find(name: string): ArcadeGame | undefined {
    return this.#games.get(name);
  }

  named(name: unknown): ArcadeGame {
    const names = [...this.#games.keys()];
    if (names.length === 0) {
      throw new ArcadeError("bad-setup", `game must be a cartridge here, not ${quote(name)}`);
    }
    return this.find(checkChoice("bad-setup", "game", name as string, names)) as ArcadeGame;
  }

  readonly views = (): Promise<GameView[]> =>
    Promise.all(Array.from(this.#games.values(), (game) => game.loadView()));
}

/** Elements that play one cartridge share its view and its engine. */
const adopted = new WeakMap<AnyCartridge, ArcadeGame>();

export function gameOfCartridge(cartridge: AnyCartridge, core: CoreSource): ArcadeGame {
  checkCartridge(cartridge);
  const code = () => lazily("cartridges", () => import("../cartridge/index.ts"));
  let view: GameView | undefined;
  const game = adopted.get(cartridge) ?? {
    name: cartridge.name,
    setupRules: setupRulesOf(cartridge),
    async loadView() {
      const { viewOf } = await code();
      view ??= viewOf(cartridge);
      return view;
    },
    connect: async (options) => (await code()).connectToCartridge(cartridge, core, options),
  };
  adopted.set(cartridge, game);
  return game;
}
