// The package's types reach this file. Through `list.ts` they would reach all of play and storage.

import type { GameName } from "../../common/games/list.ts";

/** The keys of every game's own words. */
export type GameKey = {
  shotblast:
    | import("./shotblast/words.ts").Key
    | import("./shotblast/help.ts").Key
    | import("./shotblast/upgrades/words.ts").Key;
  swarf: import("./swarf/words.ts").Key | import("./swarf/help.ts").Key;
  blockbuster: import("./blockbuster/words.ts").Key | import("./blockbuster/help.ts").Key;
  bouscule: import("./bouscule/words.ts").Key | import("./bouscule/help.ts").Key;
}[GameName];
