// This brings the setup rules of every game with it, so a game's page does not start with it.

import { SETUPS } from "../../common/games/setups.ts";
import { type Fields, type Programme, programmeAmong } from "./programme.ts";

/** Checks a game and its fields as the engine will, and returns a copy with defaults filled in. */
export function programmeOf(fields: Fields): Programme {
  return programmeAmong(SETUPS, fields);
}
