import {
  BLOCKBUSTER_RULES_VERSION,
  type BlockbusterEvent,
  FIRST_LAUNCH_SPEED,
  LONGEST_PALLET,
  TOP_LAUNCH_SPEED,
} from "../../../assembly/games/blockbuster/contract.ts";
import { checkChoice, checkInteger, checkList, checkNumber } from "../../base/checks.ts";
import type { SetupRules } from "../../engine/definition.ts";
import { settleLevel } from "../../engine/first-level.ts";
import {
  checkSave,
  HIGHEST_LEVEL,
  HIGHEST_SCORE,
  MAX_SEED,
  MOST_BALLS,
  MOST_LEVELS,
  SAVE_VERSION,
} from "../../engine/saves.ts";
import type { BlockbusterFiles } from "./files.ts";
import { RULE_SETS, type RuleSet } from "./rule-sets.ts";
import { checkStage, type Stage } from "./stage-rules.ts";
import type { BlockbusterState } from "./types.ts";

/** The bundler counts the files, and leaves their content out. */
const OUR_STAGE_COUNT = Object.keys(import.meta.glob("./stages/stage*")).length;

/** The start of a stage, and all that the game has carried to it. */
export interface BlockbusterSave {
  game: "blockbuster";
  version: number;
  level: number;
  score: number;
  balls: number;
  /** The seed of the order of our stages. */
  order: number;
  launchSpeed: number;
  shrinkage: number;
  expansion: number;
  /** The set being played, unless it is ours. */
  stages?: Stage[];
  /** Absent under the classic rules. */
  rules?: RuleSet;
}

export interface Settings {
  /** A settled setup leaves out `"classic"`, the default, as the first release did. */
  rules?: RuleSet;
  /** The arcade rules: the stage to start from, counted from 1. A save outranks it. */
  level?: number;
  /** Played in order, and then again. Without them, ours are played. */
  stages?: Stage[];
  balls?: number;
  save?: BlockbusterSave;
}

export const USUAL_BALLS = 3;

export interface BlockbusterTypes {
  name: "blockbuster";
  settings: Settings;
  state: BlockbusterState;
  event: keyof typeof BlockbusterEvent;
  save: BlockbusterSave;
  files: BlockbusterFiles;
}

export const setupRules: SetupRules<BlockbusterTypes, Settings> = {
  name: "blockbuster",
  rulesVersion: BLOCKBUSTER_RULES_VERSION,
  keys: ["stages", "balls", "save", "rules", "level"],
  settle,
};

function settle(setup: Record<string, unknown>): Settings {
  const save = setup.save === undefined ? undefined : checkSave("blockbuster", setup.save);
  const given = setup.stages ?? save?.stages;
  const stages =
    given === undefined
      ? undefined
      : checkList("bad-setup", "stages", given, 1, MOST_LEVELS).map((stage, index) =>
          checkStage("bad-setup", `stages[${index}]`, stage),
        );
  const rules = checkChoice(
    "bad-setup",
    "rules",
    setup.rules ?? save?.rules ?? "classic",
    RULE_SETS,
  );
  return {
    ...(rules === "arcade" && { rules }),
    ...settleLevel(setup.level, rules, stages?.length ?? OUR_STAGE_COUNT),
    balls: checkInteger("bad-setup", "balls", setup.balls ?? USUAL_BALLS, 1, MOST_BALLS),
    ...(stages && { stages }),
    ...(save && { save: settleSave(save) }),
  };
}

function settleSave(save: Record<string, unknown>): BlockbusterSave {
  const whole = (key: string, least: number, most: number): object => ({
    [key]: checkInteger("bad-setup", `save.${key}`, save[key], least, most),
  });
  const real = (key: string, least: number, most: number): object => ({
    [key]: checkNumber("bad-setup", `save.${key}`, save[key], least, most),
  });
  return stamped({
    ...whole("level", 1, HIGHEST_LEVEL),
    ...whole("score", 0, HIGHEST_SCORE),
    // Extra balls can take the stock past what a game may start with.
    ...whole("balls", 1, HIGHEST_SCORE),
    ...whole("order", 0, MAX_SEED),
    ...real("launchSpeed", FIRST_LAUNCH_SPEED, TOP_LAUNCH_SPEED + 1),
    ...real("shrinkage", 0, LONGEST_PALLET),
    ...real("expansion", 0, LONGEST_PALLET),
  });
}

export function stamped(fields: object): BlockbusterSave {
  return { game: "blockbuster", version: SAVE_VERSION, ...fields } as BlockbusterSave;
}
