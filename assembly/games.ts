import { Rules } from "./rules";
import { SwarfRules } from "./swarf/index";

/** In the order of `GameId`. */
export const GAMES: StaticArray<Rules> = [new SwarfRules()];
