// A game that can be shared: one that has just ended, one that was kept, or one in the viewer.

import { withPicturesUpTo } from "../../common/formats/picture.ts";
import { readReplay } from "../../common/games/setups.ts";
import type { Loaded } from "../play/load.ts";
import type { Play } from "../play/play.ts";
import type { ScoreBook } from "../play/score-book.ts";
import type { GameView } from "../play/view.ts";
import type { GameConfig } from "../storage/config.ts";
import { gameOf } from "../storage/log.ts";
import { fetchReplay } from "../storage/replays.ts";
import type { Store } from "../storage/store.ts";

export interface Run {
  view: GameView;
  /** With its seed. */
  config: GameConfig;
  score: number;
  /** Practice and a game that was taken over are not, and make no challenge. */
  isFair: boolean;
  /** These are not known of somebody else's replay. */
  level?: number;
  name?: string;
  challenge?: unknown;
  replay?: Uint8Array;
  /** What its picture shows. */
  scenes?: HTMLCanvasElement[];
}

export function endedRun(play: Play): Run {
  const { config, seed, name, challenge, scored } = play.scores as ScoreBook;
  const { score, level } = play.status();
  return {
    view: (play.loaded as Loaded).view,
    config: withPicturesUpTo(level, { ...config, seed } as GameConfig),
    ...{ score, level, name, challenge, isFair: scored },
    replay: play.replay,
    scenes: play.scenes(),
  };
}

export function replayedRun(view: GameView, replay: Uint8Array): Run {
  const { setup, score, assisted } = readReplay(replay);
  return { view, config: setup as GameConfig, score, isFair: !assisted, replay };
}

/** `id` is that of a logged game whose replay is kept. */
export async function keptRun(store: Store, view: GameView, id: string): Promise<Run> {
  const { level, name, facts } = store.read(gameOf(id)) ?? {};
  const run = replayedRun(view, await fetchReplay(store, id));
  return { ...run, level, name, challenge: facts?.challenge };
}
