import type { GameName } from "../../common/games/list.ts";
import type { StorageSpec } from "../storage/config.ts";
import { configFor, type Fields, type GameConfig } from "../storage/config.ts";
import { levelFieldsOf } from "../storage/sets.ts";

/** The same rules and settings, on another set of levels and from its start. */
export function withLevels<Name extends GameName>(
  view: StorageSpec<Name>,
  config: GameConfig<Name>,
  levels: Fields,
): GameConfig<Name> {
  const stale = [...levelFieldsOf(view), "level"].map((field) => [field, undefined]);
  const fields = { ...config, ...Object.fromEntries(stale), ...levels };
  return configFor(view, fields) as GameConfig<Name>;
}
