import {
  BOUSCULE_RULES_VERSION,
  type BousculeEvent,
  LEFTMOST_RACKET,
  RIGHTMOST_RACKET,
} from "../../../assembly/games/bouscule/contract.ts";
import { checkChoice, checkInteger, checkList, checkNumber } from "../../base/checks.ts";
import { ArcadeError } from "../../base/errors.ts";
import { wordingsOf } from "../../base/wording.ts";
import type { SetupRules } from "../../engine/definition.ts";
import { settleLevel } from "../../engine/first-level.ts";
import { checkSave, HIGHEST_SCORE, MOST_BALLS, MOST_LEVELS } from "../../engine/saves.ts";
import {
  type Board,
  checkBoard,
  checkPatterns,
  checkProgress,
  type Patterns,
  type Progress,
} from "./board-rules.ts";
import type { BousculeFiles } from "./files.ts";
import { RULE_SETS, type RuleSet } from "./rule-sets.ts";
import type { BousculeState } from "./types.ts";

/** The one fault of a setup that a player's file can cause. */
export const SETUP_FAULTS = {
  saveBeyondSet: "the save is on board {board}, but the set has {count}",
};
const setupFault = wordingsOf(SETUP_FAULTS);

/** What a game is played by, from its start to its end. */
interface Terms {
  rules: RuleSet;
  /** Without them, ours are played. */
  boards?: Board[];
  /** How the eight targets look. They change nothing in play. */
  patterns?: Patterns;
  /** How many of the boards are played before the first comes round again. */
  boardCount: number;
  balls: number;
  /** The points that may be left on a board. */
  margin: number;
  clearBonus: number;
  /** For finishing the last board. */
  lapBonus: number;
  /** A multiple of the ball's usual speed. */
  speed: number;
  /** 1990: ticks for each move of the ball. It follows from `speed` unless it is given. */
  pace: number;
}

/** A `.PEC` holds only the progress. A setup's own terms outrank its save's. */
export interface BousculeSave extends Progress, Partial<Terms> {
  game?: "bouscule";
  version?: number;
  /** The balls for this board, with any that a full clear has earned. */
  lives?: number;
}

export interface BousculeSettings extends Partial<Terms> {
  /** Where the racket starts, and the direction of each serve. Else they come from the seed. */
  racket?: number;
  serves?: number[];
  /** The arcade rules: the board to start from, counted from 1. A save outranks it. */
  level?: number;
  save?: BousculeSave;
}

export type Settled = BousculeSettings & Terms;

/** The least, the usual and the most of each number. */
export const RANGES = {
  balls: [1, 3, MOST_BALLS],
  margin: [0, 150, 1_000_000],
  clearBonus: [0, 500, 1_000_000],
  lapBonus: [0, 700, 1_000_000],
  speed: [0.25, 1, 4],
} as const;
/** The bundler counts the files, and leaves their content out. */
const OUR_BOARD_COUNT = Object.keys(import.meta.glob("./boards/*.TBL")).length;
export const ARCADE_BOARD_COUNT = Object.keys(import.meta.glob("./arcade-boards/*.txt")).length;
const USUAL_PACE = 6;
const MOST_SERVES = 100_000;

export const KEPT_IN_A_SAVE = [
  ...(["rules", "boards", "patterns", "boardCount", "pace"] as const),
  ...(Object.keys(RANGES) as (keyof typeof RANGES)[]),
];

export interface BousculeTypes {
  name: "bouscule";
  settings: BousculeSettings;
  state: BousculeState;
  event: keyof typeof BousculeEvent;
  save: BousculeSave;
  files: BousculeFiles;
}

export const setupRules: SetupRules<BousculeTypes, Settled> = {
  name: "bouscule",
  rulesVersion: BOUSCULE_RULES_VERSION,
  keys: [...KEPT_IN_A_SAVE, "racket", "serves", "save", "level"],
  settle,
};

function settle(setup: Record<string, unknown>): Settled {
  const save = setup.save === undefined ? undefined : checkSave("bouscule", setup.save);
  const given = (key: keyof Terms): unknown => setup[key] ?? save?.[key];
  const ranged = (key: keyof typeof RANGES): number => {
    const [least, usual, most] = RANGES[key];
    const check = key === "speed" ? checkNumber : checkInteger;
    return check("bad-setup", key, given(key) ?? usual, least, most);
  };
  const boards = optional(given("boards"), (list) =>
    checkList("bad-setup", "boards", list, 1, MOST_LEVELS).map((board, index) =>
      checkBoard("bad-setup", `boards[${index}]`, board),
    ),
  );
  const patterns = optional(given("patterns"), (list) => checkPatterns("bad-setup", list));
  const rules = checkChoice("bad-setup", "rules", given("rules") ?? "modern", RULE_SETS);
  const available = boards?.length ?? (rules === "arcade" ? ARCADE_BOARD_COUNT : OUR_BOARD_COUNT);
  // The save's count and pace go with its own boards and speed.
  const count = setup.boards ? setup.boardCount : given("boardCount");
  const boardCount = checkInteger("bad-setup", "boardCount", count ?? available, 1, available);
  const speed = ranged("speed");
  const pace = (setup.speed ? setup.pace : given("pace")) ?? Math.round(USUAL_PACE / speed);
  const racket = optional(setup.racket, checkRacket);
  const serves = optional(setup.serves, (list) =>
    checkList("bad-setup", "serves", list, 0, MOST_SERVES).map((way, index) =>
      checkChoice("bad-setup", `serves[${index}]`, way, [-1, 0, 1]),
    ),
  );
  return {
    rules,
    balls: ranged("balls"),
    margin: ranged("margin"),
    clearBonus: ranged("clearBonus"),
    lapBonus: ranged("lapBonus"),
    speed,
    pace: checkInteger("bad-setup", "pace", pace, 1, 600),
    boardCount,
    ...settleLevel(setup.level, rules, boardCount),
    ...(boards && { boards }),
    ...(patterns && { patterns }),
    ...(racket && { racket }),
    ...(serves && { serves }),
    ...(save && { save: settleSave(save, boardCount) }),
  };
}

function settleSave(save: Record<string, unknown>, boardCount: number): BousculeSave {
  const progress = checkProgress("bad-setup", save);
  if (progress.board > boardCount) {
    const message = setupFault("saveBeyondSet", { board: progress.board, count: boardCount });
    throw new ArcadeError("bad-setup", message);
  }
  if (save.lives === undefined) return progress;
  return {
    ...progress,
    lives: checkInteger("bad-setup", "save.lives", save.lives, 1, HIGHEST_SCORE),
  };
}

function checkRacket(given: unknown): number {
  const racket = checkInteger("bad-setup", "racket", given, LEFTMOST_RACKET, RIGHTMOST_RACKET);
  if (racket % 2 === 0) return racket;
  throw new ArcadeError("bad-setup", `racket must be even, not ${racket}`);
}

function optional<Value>(given: unknown, check: (given: unknown) => Value): Value | undefined {
  return given === undefined ? undefined : check(given);
}
