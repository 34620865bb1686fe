import type { GameView, Taken } from "../play/view.ts";

/** One game's part of what was brought. */
export interface Share {
  view: GameView;
  /** What to call a set made of it. */
  title: string;
  taken: Taken;
}

export interface Contents {
  shares: Share[];
  remarks: string[];
}
