import type { GameDefinition } from "./definition.ts";
import { type SwarfTypes, swarf } from "./swarf.ts";

export interface Games {
  swarf: SwarfTypes;
}

export type GameName = keyof Games;

export const GAMES: { [Name in GameName]: GameDefinition<Games[Name]["settings"]> } = { swarf };

export const GAME_NAMES = Object.keys(GAMES) as readonly GameName[];
