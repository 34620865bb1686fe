// "phosphor-arcade": defines <phosphor-arcade> with our four games, and exports `mount`.

import { SETUPS } from "../../common/games/setups.ts";
import { wholeCore } from "../../worker/core/whole.ts";
import { connect } from "../../worker/entries/worker.ts";
import { defineArcade } from "./define.ts";
import { ourGames } from "./our-games.ts";

export { GAME_NAMES, type GameName } from "../../common/games/list.ts";
export * from "./exports.ts";

defineArcade({ ...ourGames(connect, SETUPS), core: wholeCore });
