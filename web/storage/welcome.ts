// A newcomer to the site gets a game's `welcome` rules, and a player with a past keeps the usual
// ones. Which of the two a player is, is worked out once and stored.

import * as v from "valibot";
import { listAutosaves, originOf } from "./autosaves.ts";
import {
  configFor,
  type Fields,
  type GameConfig,
  gameOfTable,
  type StorageSpec,
  tableOf,
} from "./config.ts";
import { collection } from "./item.ts";
import { unpack } from "./levels.ts";
import { listGames } from "./log.ts";
import { firstReleaseItems } from "./outdated.ts";
import { readBest } from "./score-board.ts";
import { chosenConfig, listSets, ownTermsOf, readChoice, setOf } from "./sets.ts";
import type { Store } from "./store.ts";

/** Its id is its game. */
export const welcomeOf = collection("welcome", 1, v.looseObject({ isNewcomer: v.boolean() }));

/** As `chosenConfig`, but with the game's `welcome` for a newcomer. */
export function welcomingConfig(store: Store, spec: StorageSpec, page: Fields = {}): GameConfig {
  const isWelcomed =
    spec.welcome && (store.read(welcomeOf(spec.name))?.isNewcomer ?? seemsNew(store, spec));
  return chosenConfig(store, spec, page, isWelcomed ? spec.welcome : {});
}

/** Call this before a game is shown, and before anything is brought that could look like a past. */
export function settleWelcome(store: Store, spec: StorageSpec): void {
  const { name, welcome } = spec;
  const isKnown = store.status === "ready" && firstReleaseItems(store).length === 0;
  if (!welcome || !isKnown || store.read(welcomeOf(name))) return;
  const isNewcomer = seemsNew(store, spec);
  store.write(welcomeOf(name), { isNewcomer });

  // The second release decided for each set by itself, so a set stays where its scores are.
  const hasChosen = Object.keys(welcome).some((field) => field in readChoice(store, name).terms);
  const [own, other] = isNewcomer ? [welcome, {}] : [{}, welcome];
  for (const { id, ...set } of hasChosen ? [] : listSets(store, name)) {
    const hasPastUnder = (terms: Fields): boolean =>
      hasPast(store, spec, { ...terms, ...unpack(store, set.setup) });
    if (ownTermsOf(set) || !hasPastUnder(other) || (!isNewcomer && hasPastUnder(own))) continue;
    store.write(setOf(`${name}:${id}`), { ...set, terms: other });
  }
}

function seemsNew(store: Store, spec: StorageSpec): boolean {
  // The first release logged games without their seed, and it had no other rules.
  const playedFirstRelease = listGames(store).some(
    ({ seed, table }) => seed === undefined && gameOfTable(table) === spec.name,
  );
  return !playedFirstRelease && !hasPast(store, spec, {});
}

/** Whether there is a score or a game in progress with these fields. */
function hasPast(store: Store, spec: StorageSpec, fields: Fields): boolean {
  try {
    const config = configFor(spec, { ...fields, game: spec.name });
    return (
      readBest(store, tableOf(spec, config)).score > 0 ||
      listAutosaves(store).some(({ origin }) => origin === originOf(spec, config))
    );
  } catch {
    // A set from a later release may make no sense here.
    return false;
  }
}
