// The site's <phosphor-arcade>, which fetches a worker and a core for each game.

import { lazyWorldCore } from "../../worker/core/lazy-world.ts";
import { connect } from "../../worker/entries/site.ts";
import { defineArcade } from "../element/define.ts";
import { ourGames } from "../element/our-games.ts";
import { loadEveryView } from "../games/list.ts";
import type { GameView } from "../play/view.ts";
import { EXAMPLE_GAMES, PEEN } from "./cartridges/list.ts";

export { mount } from "../element/mount.ts";

const ours = ourGames(connect);
const games = [...ours.games, PEEN, ...EXAMPLE_GAMES];

defineArcade({ ...ours, games, core: lazyWorldCore });

/** The games that the front page offers. */
export async function loadFeaturedViews(): Promise<GameView[]> {
  return (await Promise.all([loadEveryView(), PEEN.loadView()])).flat();
}

export const loadSiteViews = (): Promise<GameView[]> =>
  Promise.all(games.map((game) => game.loadView()));

export const loadSiteView = async (name: string): Promise<GameView | undefined> =>
  games.find((game) => game.name === name)?.loadView();
