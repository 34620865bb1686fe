import {
  LONGEST_RUN_TICKS,
  MOST_SERVED,
  ROUNDS,
  SHOTBLAST_RULES_VERSION,
  type ShotblastEvent,
} from "../../../assembly/games/shotblast/contract.ts";
import { checkInteger, checkList } from "../../base/checks.ts";
import type { SetupRules } from "../../engine/definition.ts";
import type { Picture } from "../../formats/picture.ts";
import { checkPicture } from "./picture.ts";
import type { ShotblastState } from "./types.ts";

export interface Settings {
  /** The number of balls at each serve. */
  shot?: number;
  /** The workpieces of the first rounds. The rest come from the seed. */
  pictures?: Picture[];
}

export interface ShotblastTypes {
  name: "shotblast";
  settings: Settings;
  state: ShotblastState;
  event: keyof typeof ShotblastEvent;
  save: never;
}

export const setupRules: SetupRules<ShotblastTypes, Settings> = {
  name: "shotblast",
  rulesVersion: SHOTBLAST_RULES_VERSION,
  keys: ["shot", "pictures"],
  longestTicks: LONGEST_RUN_TICKS,
  settle,
};

function settle({ shot, pictures }: Record<string, unknown>): Settings {
  return {
    shot: checkInteger("bad-setup", "shot", shot ?? 1, 1, MOST_SERVED),
    ...(pictures !== undefined && {
      pictures: checkList("bad-setup", "pictures", pictures, 1, ROUNDS).map((picture, index) =>
        checkPicture(`pictures[${index}]`, picture),
      ),
    }),
  };
}
