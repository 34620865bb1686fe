import { blockbuster } from "./blockbuster.ts";
import { bouscule } from "./bouscule.ts";
import type { GameDefinition } from "./definition.ts";
import type { GameName } from "./list.ts";
import { swarf } from "./swarf.ts";

/** Apart from the list, because these bring our levels with them. */
export const GAMES: Record<GameName, GameDefinition<object, object>> = {
  swarf,
  blockbuster,
  bouscule,
};
