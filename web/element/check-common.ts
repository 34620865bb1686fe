// `#check`, on the site. A game's own fields are checked when its code has arrived.

import { GAME_NAMES } from "../../common/games/list.ts";
import { configAmong, type Fields } from "../storage/config.ts";

const NAMES_ONLY = GAME_NAMES.map((name) => ({
  name,
  rulesVersion: 1,
  keys: [],
  settle: () => ({}),
}));

export function checkConfig({ game, seed }: Fields): void {
  configAmong(NAMES_ONLY, { game, seed });
}
