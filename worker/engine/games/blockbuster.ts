import {
  BLOCKBUSTER_HEAD_BYTES,
  BLOCKBUSTER_RULES_VERSION,
  BlockbusterEvent,
  BlockbusterField,
  BlockbusterShape,
  FIRST_LAUNCH_SPEED,
  LONGEST_PALLET,
  STAGE_BYTES,
  STAGE_HEAD_BYTES,
  StageField,
  TOP_LAUNCH_SPEED,
} from "../../../assembly/blockbuster/contract.ts";
import { GameId } from "../../../assembly/contract.ts";
import { checkInteger, checkList, checkNumber } from "../../checks.ts";
import { checkStage, type Stage } from "../../formats/stage.ts";
import { ourStages } from "../../levels/stages.ts";
import type { GameDefinition } from "./definition.ts";
import {
  checkSave,
  HIGHEST_LEVEL,
  HIGHEST_SCORE,
  MOST_BALLS,
  MOST_LEVELS,
  SAVE_VERSION,
} from "./saves.ts";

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
}

interface Settings {
  /** Played in order, and then again. Without them, ours are played in a seeded order. */
  stages?: Stage[];
  balls?: number;
  save?: BlockbusterSave;
}

/** In field units: 656 wide and 688 high, with y running down. */
export interface BlockbusterState {
  balls: { x: number; y: number; vx: number; vy: number }[];
  /** The codes as they stand. A numbered brick keeps its number until it goes. */
  rows: string[];
  /** The hits that each cell has taken, as a hexadecimal digit. */
  hits: string[];
  pallet: { x: number; y: number; halfLength: number; radius: number; shrinkage: number };
  /** The index of the stage in its set. */
  stage: number;
  multiplier: number;
  launchSpeed: number;
}

export interface BlockbusterTypes {
  settings: Settings;
  state: BlockbusterState;
  event: keyof typeof BlockbusterEvent;
  save: BlockbusterSave;
}

export const USUAL_BALLS = 3;

export const blockbuster: GameDefinition<Settings, BlockbusterSave> = {
  id: GameId.blockbuster,
  rulesVersion: BLOCKBUSTER_RULES_VERSION,
  eventNames: BlockbusterEvent,
  shapeNames: BlockbusterShape,
  settingKeys: ["stages", "balls", "save"],
  settle,
  pack,
  save: (reported, { stages }) =>
    stamped({ ...reported, ...(stages && { stages: stages.map(copyStage) }) }),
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
  return {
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
    ...whole("order", 0, 0xffff_ffff),
    ...real("launchSpeed", FIRST_LAUNCH_SPEED, TOP_LAUNCH_SPEED + 1),
    ...real("shrinkage", 0, LONGEST_PALLET),
    ...real("expansion", 0, LONGEST_PALLET),
  });
}

function stamped(fields: object): BlockbusterSave {
  return { game: "blockbuster", version: SAVE_VERSION, ...fields } as BlockbusterSave;
}

function copyStage(stage: Stage): Stage {
  return { ...stage, rows: [...stage.rows] };
}

function pack({ stages, balls = USUAL_BALLS, save }: Settings, seed: number): Uint8Array {
  const set = stages ?? ourStages();
  const bytes = new Uint8Array(BLOCKBUSTER_HEAD_BYTES + set.length * STAGE_BYTES);
  const words = new Int32Array(bytes.buffer);
  const reals = new Float32Array(bytes.buffer);
  words[BlockbusterField.stages] = set.length;
  words[BlockbusterField.shuffled] = stages ? 0 : 1;
  words[BlockbusterField.order] = save?.order ?? seed;
  words[BlockbusterField.balls] = save?.balls ?? balls;
  words[BlockbusterField.level] = save?.level ?? 1;
  words[BlockbusterField.score] = save?.score ?? 0;
  reals[BlockbusterField.launchSpeed] = save?.launchSpeed ?? FIRST_LAUNCH_SPEED;
  reals[BlockbusterField.shrinkage] = save?.shrinkage ?? 0;
  reals[BlockbusterField.expansion] = save?.expansion ?? 0;
  set.forEach(({ pallet, radius, rows }, index) => {
    const start = BLOCKBUSTER_HEAD_BYTES + index * STAGE_BYTES;
    const head = new Int32Array(bytes.buffer, start);
    head[StageField.pallet] = pallet;
    head[StageField.radius] = radius;
    new TextEncoder().encodeInto(rows.join(""), bytes.subarray(start + STAGE_HEAD_BYTES));
  });
  return bytes;
}
