import { setupRules } from "../../../common/games/blockbuster/setup.ts";
import type { StorageSpec } from "../../storage/config.ts";

/** The part of the view that says under which scores and levels a game is stored. */
export const SPEC = {
  name: "blockbuster",
  setupRules,
  table: { stages: true, balls: true, save: false, rules: true, level: false },
  levels: { field: "stages" },
} satisfies StorageSpec<"blockbuster">;
