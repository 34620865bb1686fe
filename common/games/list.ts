// Every game, by its name and its types. The rest of a game is found by its folder's name.

import type { SetupRules } from "../engine/definition.ts";

type Rules =
  | typeof import("./swarf/setup.ts").setupRules
  | typeof import("./blockbuster/setup.ts").setupRules
  | typeof import("./bouscule/setup.ts").setupRules
  | typeof import("./shotblast/setup.ts").setupRules;

type TypesOf<Each> = Each extends SetupRules<infer Types> ? Types : never;

/** The types of every game, as a union. */
export type Games = TypesOf<Rules>;

export type GameName = Games["name"];

export const GAME_NAMES: readonly GameName[] = ["swarf", "blockbuster", "bouscule", "shotblast"];
