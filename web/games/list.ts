import { lazily } from "../../common/base/lazily.ts";
import type { GameName } from "../../common/games/list.ts";
import type { GameView } from "../play/view.ts";

/** In the order of the front page. Each game's code is fetched when it is first wanted. */
const VIEWS = {
  shotblast: () => import("./shotblast/view.ts"),
  swarf: () => import("./swarf/view.ts"),
  blockbuster: () => import("./blockbuster/view.ts"),
  bouscule: () => import("./bouscule/view.ts"),
} satisfies { [Name in GameName]: () => Promise<{ view: { name: Name } }> };

export async function loadView(game: GameName): Promise<GameView> {
  const { view } = await lazily<{ view: object }>(game, VIEWS[game]);
  return view as GameView;
}

export function loadEveryView(): Promise<GameView[]> {
  return Promise.all((Object.keys(VIEWS) as GameName[]).map(loadView));
}
