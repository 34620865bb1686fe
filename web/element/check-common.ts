// `#check`, on the site. A game's own fields are checked when its code has arrived.

import { GAME_NAMES } from "../../common/games/list.ts";
import { type Fields, programmeAmong } from "../storage/programme.ts";

const NAMES_ONLY = GAME_NAMES.map((name) => ({
  name,
  rulesVersion: 1,
  keys: [],
  settle: () => ({}),
}));

export function checkProgramme({ game, seed }: Fields): void {
  programmeAmong(NAMES_ONLY, { game, seed });
}
