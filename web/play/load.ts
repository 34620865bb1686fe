import type { Outline } from "../../common/engine/types.ts";
import type { GameName } from "../../common/games/list.ts";
import type { RemoteGames } from "../../worker/client/types.ts";
import type { Scope } from "../kit/scope.ts";
import type { Phrasebook, Words } from "../kit/words.ts";
import type { GameConfig } from "../storage/config.ts";
import { borrowEngine, type Connect, type CreateWorker } from "./connection.ts";
import type { Contest } from "./contest.ts";
import type { GameView } from "./view.ts";

/** A game whose parts have all arrived. */
export interface Loaded {
  view: GameView;
  /** The game's own words, and the common ones. */
  words: Words<string>;
  config: GameConfig;
  contest?: Contest;
  /** What the page calls levels of its own. */
  levelsName?: string;
  /** The page's options that the player's own choice has taken the place of. */
  overruled?: readonly string[];
  engine: RemoteGames;
  outlines: Outline[];
}

/** A game's parts, on their way. */
export interface LoadRequest {
  game: GameName;
  view: Promise<GameView>;
  config: Promise<GameConfig>;
  /** Its own config outranks the other. */
  contest?: Promise<Contest>;
  levelsName?: string;
  overruled?: readonly string[];
  connect: Connect;
  createWorker?: CreateWorker;
}

/** The worker is kept running until `scope` closes. */
export async function loadGame(
  scope: Scope,
  request: LoadRequest,
  phrasebook: Phrasebook,
): Promise<Loaded> {
  const starting = borrowEngine(scope, request.connect, request.createWorker);
  // Naming the game at once lets the worker fetch its wasm while the view is on its way.
  const shapes = starting.then((engine) => engine.outlines(request.game));
  const [engine, outlines, view, chosen, contest] = await Promise.all([
    starting,
    shapes,
    request.view,
    request.config,
    request.contest,
  ]);
  const { levelsName, overruled } = request;
  const config = contest?.config ?? chosen;
  const words = phrasebook.words(view.words);
  return { view, words, config, contest, levelsName, overruled, engine, outlines };
}
