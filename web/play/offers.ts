import type { LiveGame } from "./live-game.ts";
import type { Loaded } from "./load.ts";
import { isLive, type State } from "./machine.ts";
import type { Offer } from "./play.ts";

/** What the rules and the page allow just now. */
export interface Allowed {
  canSave: boolean;
  canMoveOn: boolean;
  /** Without one, a key would take its room from the picture. */
  hasCase: boolean;
}

export function hasMap({ view, config, contest }: Loaded): boolean {
  return !contest && view.path?.isOn(config) === true;
}

/** The ending's card has the keys for these, and Result brings it back. */
export const ON_THE_CARD: Offer[] = [
  "restart",
  "quit",
  "sign",
  "watch",
  "keepReplay",
  "share",
  "dare",
];

/** What the player may do now, in the order that the keys are shown. */
export function offersOf(state: State, loaded: Loaded, game: LiveGame, allowed: Allowed): Offer[] {
  const { canSave, canMoveOn, hasCase } = allowed;
  const { glassKeys = [] } = loaded.view;
  const live = isLive(state);
  const over = state.name === "over";
  const isFirstScreen = state.name === "demo" && hasCase;
  const { scored, challenge } = game.scores;
  const hasReplay = game.replay !== undefined;
  const open: Partial<Record<Offer, boolean>> = {
    save: live && canSave && scored && !challenge,
    load: game.hasSaves && (live ? canSave : state.name !== "replay"),
    next: state.name === "playing" && canMoveOn && glassKeys.includes("next"),
    restart: over && glassKeys.includes("restart"),
    quit: over && glassKeys.includes("quit"),
    sign: over && game.status.score > 0 && game.scores.takesName(game.status.score),
    result: over,
    map: (over || isFirstScreen) && hasMap(loaded),
    photo: isFirstScreen && !loaded.contest && loaded.view.pictures !== undefined,
    shelf: (over || isFirstScreen) && loaded.view.earnings !== undefined,
    watch: hasReplay,
    keepReplay: hasReplay,
    share: over,
    dare: over,
  };
  return (Object.keys(open) as Offer[]).filter((offer) => open[offer]);
}
