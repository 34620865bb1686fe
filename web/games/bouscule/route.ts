// Our boards under the arcade rules: what each teaches, and the time to beat on it.

import { TARGET_COUNT } from "../../../common/games/bouscule/board-rules.ts";
import { ARCADE_BOARD_COUNT } from "../../../common/games/bouscule/setup.ts";
import type { Words } from "../../kit/words.ts";
import type { LegendEntry } from "../../play/view.ts";
import type { GameConfig } from "../../storage/config.ts";
import type { Route } from "../guide.ts";
import { OUR_PATTERNS, targetShape } from "./targets.ts";
import type { Key } from "./words.ts";

/** The casual model's median times, from `npm run bench:pace`, rounded up to five seconds. */
export const PARS = [
  55, 35, 25, 25, 30, 55, 35, 25, 25, 25, 30, 20, 25, 30, 40, 35, 25, 35, 45, 30, 35, 30, 40, 55,
];

/** The code of the target that each of the first boards brings in. A frame needs no lesson. */
export const TEACHES = [1, 6, 2, 4, 8, 7, 5];

const POWERS = ["Stud", "Rails", "Frame", "Cross", "Peak", "Diamond", "Hourglass", "Safe"] as const;

/** A slowed ball would make the medals cheap. */
export function isOnPath({
  rules,
  boards,
  boardCount,
  speed = 1,
}: GameConfig<"bouscule">): boolean {
  return rules === "arcade" && !boards && boardCount === ARCADE_BOARD_COUNT && speed >= 1;
}

/** Each target, and what it does under the arcade rules. */
export function powersOf(
  { patterns = OUR_PATTERNS }: GameConfig<"bouscule">,
  words: Words<Key>,
): LegendEntry[] {
  return patterns.slice(0, TARGET_COUNT).map((rows, index) => ({
    shape: targetShape(rows, index),
    text: words(`power${POWERS[index]}`),
  }));
}

export function routeOf(config: GameConfig<"bouscule">, words: Words<Key>): Route {
  const shapes = powersOf(config, words).map(({ shape }) => shape);
  return {
    pars: PARS,
    lessonOn(level) {
      const index = TEACHES[level - 1] - 1;
      return shapes[index] && { shape: shapes[index], text: words(`power${POWERS[index]}`) };
    },
    serve: "serve",
    clear: "clearBonus",
    lessonY: 559,
    isLessonOutside: true,
    medalsY: 260,
  };
}
