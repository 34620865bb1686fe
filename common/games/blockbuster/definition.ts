import {
  ARCADE_LAUNCH_SPEED,
  ARCADE_LAUNCH_STEP,
  BLOCKBUSTER_HEAD_BYTES,
  BLOCKBUSTER_ID,
  BlockbusterEvent,
  BlockbusterField,
  BlockbusterShape,
  FIRST_LAUNCH_SPEED,
  STAGE_BYTES,
  STAGE_HEAD_BYTES,
  StageField,
  TOP_LAUNCH_SPEED,
} from "../../../assembly/games/blockbuster/contract.ts";
import type { GameDefinition } from "../../engine/definition.ts";
import { type BlockbusterSave, type Settings, setupRules, stamped, USUAL_BALLS } from "./setup.ts";
import type { Stage } from "./stage-rules.ts";
import { ourStages } from "./stages.ts";

export const definition: GameDefinition<Settings, BlockbusterSave> = {
  ...setupRules,
  id: BLOCKBUSTER_ID,
  eventNames: BlockbusterEvent,
  shapeNames: BlockbusterShape,
  pack,
  save: (reported, { stages, rules }) =>
    stamped({
      ...reported,
      ...(stages && { stages: stages.map(copyStage) }),
      ...(rules && { rules }),
    }),
};

function copyStage(stage: Stage): Stage {
  return { ...stage, rows: [...stage.rows] };
}

function arcadeLaunchSpeed(level: number): number {
  return Math.min((ARCADE_LAUNCH_SPEED + (level - 1) * ARCADE_LAUNCH_STEP) / 100, TOP_LAUNCH_SPEED);
}

function pack({
  rules,
  level = 1,
  stages,
  balls = USUAL_BALLS,
  save,
  seed,
}: Settings & { seed: number }): Uint8Array {
  const isArcade = rules === "arcade";
  const set = stages ?? ourStages(rules);
  const bytes = new Uint8Array(BLOCKBUSTER_HEAD_BYTES + set.length * STAGE_BYTES);
  const words = new Int32Array(bytes.buffer);
  const reals = new Float32Array(bytes.buffer);
  words[BlockbusterField.stages] = set.length;
  words[BlockbusterField.shuffled] = stages || isArcade ? 0 : 1;
  words[BlockbusterField.arcade] = Number(isArcade);
  words[BlockbusterField.order] = save?.order ?? seed;
  words[BlockbusterField.balls] = save?.balls ?? balls;
  words[BlockbusterField.level] = save?.level ?? level;
  words[BlockbusterField.score] = save?.score ?? 0;
  reals[BlockbusterField.launchSpeed] =
    save?.launchSpeed ?? (isArcade ? arcadeLaunchSpeed(level) : FIRST_LAUNCH_SPEED);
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
