import type { LiveGame } from "./live-game.ts";
import type { Loaded } from "./load.ts";
import { isLive, type State } from "./machine.ts";
import type { Offer } from "./play.ts";

/** What the rules and the page allow just now. */
export interface Allowed {
  canSave: boolean;
  canMoveOn: boolean;
  canShare: boolean;
  /** Without one, a key would take its room from the picture. */
  hasCase: boolean;
}

export function hasMap({ view, config, contest }: Loaded): boolean {
  return !contest && view.path?.isOn(config) === true;
}

/** The keys on the glass, in the order that they are shown. */
export function offersOf(state: State, loaded: Loaded, game: LiveGame, allowed: Allowed): Offer[] {
  const { canSave, canMoveOn, canShare, hasCase } = allowed;
  const { glassKeys = [] } = loaded.view;
  const live = isLive(state);
  const over = state.name === "over";
  const { scored, challenge } = game.scores;
  const canBoast = over && scored && game.status.score > 0;
  const isDaily = game.contest?.day !== undefined;
  const hasReplay = game.replay !== undefined;
  const open: Partial<Record<Offer, boolean>> = {
    save: live && canSave && scored && !challenge,
    load: game.hasSaves && (live ? canSave : state.name !== "replay"),
    next: state.name === "playing" && canMoveOn && glassKeys.includes("next"),
    restart: over && glassKeys.includes("restart"),
    quit: over && glassKeys.includes("quit"),
    sign: over && game.scores.takesName(game.status.score),
    result: canBoast && isDaily,
    dare: canBoast && !isDaily && canShare,
    map: (over || (state.name === "demo" && hasCase)) && hasMap(loaded),
    watch: hasReplay,
    keepReplay: hasReplay,
    share: hasReplay && canShare,
  };
  return (Object.keys(open) as Offer[]).filter((offer) => open[offer]);
}
