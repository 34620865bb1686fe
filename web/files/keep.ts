import type { Phrasebook } from "../kit/words.ts";
import { Describer } from "../library/describe.ts";
import type { GameView } from "../play/view.ts";
import type { Fields } from "../storage/config.ts";
import { keepSave } from "../storage/saves.ts";
import { importScores } from "../storage/score-files.ts";
import { keepBrought } from "../storage/set-keeping.ts";
import { chooseSet, chosenConfig, chosenSet, levelsIdOf, ownTermsOf } from "../storage/sets.ts";
import type { Store } from "../storage/store.ts";
import { settleWelcome } from "../storage/welcome.ts";
import type { Share } from "./share.ts";
import { WORDS } from "./words.ts";

/** Stores what a game took, and chooses its levels. Returns what to tell the player. */
export function keepTaken(
  store: Store,
  phrasebook: Phrasebook,
  { view, title, taken }: Share,
): string[] {
  const { levels, scores, saves = [], lines } = taken;
  settleWelcome(store, view);
  if (levels) {
    // Levels that come with scores are played under the rules that those were scored under.
    const config = scores?.config ?? redressed(store, view, levels);
    const { id } = keepBrought(store, view.name, title, levels, config && termsOf(view, config));
    chooseSet(store, view, id);
  }
  for (const { id, setup, name } of saves) keepSave(store, id, setup, { anyRules: true, name });
  if (!scores) return lines;
  const words = phrasebook.words(WORDS);
  // Without the log, there is no telling whether these are the player's own scores, dropped back.
  if (store.status !== "ready") return [...lines, words("scoresNotAdded")];
  const added = scores.files.reduce((sum, file) => sum + importScores(store, file), 0);
  const terms = new Describer(store, phrasebook).terms(view, { setup: scores.config });
  return [...lines, added > 0 ? words("scoresWent", { terms }) : words("scoresKnown")];
}

/** New patterns for the set that is being played leave it under its own rules, if it has any. */
function redressed(store: Store, view: GameView, levels: Fields): Fields | undefined {
  const set = chosenSet(store, view.name);
  const isSame = set && levelsIdOf(view, set.setup) === levelsIdOf(view, levels);
  return isSame && ownTermsOf(set) ? chosenConfig(store, view) : undefined;
}

function termsOf({ terms = [] }: GameView, config: Fields): Fields {
  return Object.fromEntries(terms.map(({ field, usual }) => [field, config[field] ?? usual]));
}
