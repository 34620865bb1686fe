// Our stages under the arcade rules: what each teaches, and the time to beat on it.

import { PATH } from "../../../common/games/blockbuster/path.ts";
import type { Words } from "../../kit/words.ts";
import type { GameConfig } from "../../storage/config.ts";
import type { Route } from "../guide.ts";
import { type ListedKind, legendOf } from "./legend.ts";
import type { Key } from "./words.ts";

/** The casual model's median times, from `npm run bench:pace`, rounded up to five seconds. */
export const PARS = [
  65, 25, 70, 50, 65, 65, 50, 95, 70, 80, 70, 85, 80, 80, 80, 85, 80, 90, 80, 115, 120, 120, 95,
  120, 75, 90,
];

export function isOnPath({ rules, stages }: GameConfig<"blockbuster">): boolean {
  return rules === "arcade" && !stages;
}

export function routeOf(words: Words<Key>): Route {
  return {
    pars: PARS,
    lessonOn(level) {
      const kind = PATH[level - 1]?.teaches;
      return kind && legendOf(kind as ListedKind, words);
    },
    serve: "launch",
    clear: "cleared",
    lessonY: 483,
    medalsY: 492,
  };
}
