import type { GameName } from "../../common/games/list.ts";
import { SETUPS } from "../../common/games/setups.ts";
import { loadView } from "../games/list.ts";
import type { Connect } from "../play/connection.ts";
import type { Parts } from "./catalogue.ts";

/** Our four games, for an entry that has a way to run them. */
export function ourGames(connect: Connect): Pick<Parts, "games" | "readers"> {
  return {
    games: SETUPS.map((setupRules) => ({
      name: setupRules.name,
      setupRules,
      loadView: () => loadView(setupRules.name as GameName),
      connect,
    })),
    readers: () => import("../files/readers.ts"),
  };
}
