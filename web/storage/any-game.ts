// This brings the setup rules of every game with it, so a game's page does not start with it.

import { SETUPS } from "../../common/games/setups.ts";
import { configAmong, type Fields, type GameConfig } from "./config.ts";

/** Checks a game and its fields as the engine will, and returns a copy with defaults filled in. */
export function configOf(fields: Fields): GameConfig {
  return configAmong(SETUPS, fields);
}
