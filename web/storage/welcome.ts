import { listAutosaves, originOf } from "./autosaves.ts";
import { type Fields, type GameConfig, type StorageSpec, tableOf } from "./config.ts";
import { listGames } from "./log.ts";
import { readBest } from "./score-board.ts";
import { chosenConfig, readChoice } from "./sets.ts";
import type { Store } from "./store.ts";

/** As `chosenConfig`, but with a game's `welcome` for a player who has no past in its usual rules. */
export function welcomingConfig(store: Store, spec: StorageSpec, page: Fields = {}): GameConfig {
  const { name, welcome } = spec;
  const usual = chosenConfig(store, spec, page);
  if (!welcome || page.save) return usual;
  const { terms } = readChoice(store, name);
  const table = tableOf(spec, usual);
  const hasPast =
    Object.keys(welcome).some((field) => field in terms) ||
    readBest(store, table).score > 0 ||
    listAutosaves(store).some(({ origin }) => origin === originOf(spec, usual)) ||
    // Only the first release logged games without their seed, and it had no other rules.
    listGames(store).some((game) => game.seed === undefined && game.table.split(":")[0] === name);
  return hasPast ? usual : chosenConfig(store, spec, { ...welcome, ...page });
}
