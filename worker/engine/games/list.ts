import { type BlockbusterTypes, blockbuster } from "./blockbuster.ts";
import { type BousculeTypes, bouscule } from "./bouscule.ts";
import type { GameDefinition } from "./definition.ts";
import { type SwarfTypes, swarf } from "./swarf.ts";

export interface Games {
  swarf: SwarfTypes;
  blockbuster: BlockbusterTypes;
  bouscule: BousculeTypes;
}

export type GameName = keyof Games;

export const GAMES: Record<GameName, GameDefinition<object, object>> = {
  swarf,
  blockbuster,
  bouscule,
};

export const GAME_NAMES = Object.keys(GAMES) as readonly GameName[];
