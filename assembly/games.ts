import { BlockbusterRules } from "./blockbuster/index";
import { BousculeRules } from "./bouscule/index";
import { Rules } from "./rules";
import { SwarfRules } from "./swarf/index";

/** In the order of `GameId`. */
export const GAMES: StaticArray<Rules> = [
  new SwarfRules(),
  new BlockbusterRules(),
  new BousculeRules(),
];
