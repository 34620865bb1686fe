// For stored data whose game may not be on this page. A cartridge's must name its version.

import { rulesFor } from "../../common/games/setups.ts";
import { configAmong, type Fields, type GameConfig } from "./config.ts";

/** Checks a game and its fields as the engine will, and returns a copy with defaults filled in. */
export function configOf(fields: Fields): GameConfig {
  return configAmong(rulesFor(fields), fields);
}
