import { setupRules } from "../../../common/games/bouscule/setup.ts";
import type { StorageSpec } from "../../storage/config.ts";

/** The part of the view that says under which scores and levels a game is stored. */
export const SPEC = {
  name: "bouscule",
  setupRules,
  table: {
    boards: true,
    boardCount: true,
    rules: true,
    balls: true,
    margin: true,
    clearBonus: true,
    lapBonus: true,
    speed: true,
    pace: true,
    patterns: false,
    racket: false,
    serves: false,
    save: false,
    level: false,
  },
  levels: { field: "boards", dependents: ["patterns", "boardCount"] },
} satisfies StorageSpec<"bouscule">;
