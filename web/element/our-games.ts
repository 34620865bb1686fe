import type { SetupRules } from "../../common/engine/definition.ts";
import { GAME_NAMES } from "../../common/games/list.ts";
import { loadView } from "../games/list.ts";
import type { Connect } from "../play/connection.ts";
import type { Parts } from "./catalogue.ts";

/**
 * Our four games, for an entry that has a way to run them.
 * @param setups Their setup rules, if the entry holds them before a game's own code has arrived.
 */
export function ourGames(
  connect: Connect,
  setups: readonly SetupRules[] = [],
): Pick<Parts, "games" | "readers"> {
  return {
    games: GAME_NAMES.map((name) => ({
      name,
      setupRules: setups.find((rules) => rules.name === name),
      loadView: () => loadView(name),
      connect,
    })),
    readers: () => import("../files/readers.ts"),
  };
}
