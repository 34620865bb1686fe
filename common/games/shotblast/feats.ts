// The feats that unlock upgrades. The rules know nothing of them: a setup only lists what is locked.

import {
  Family,
  MOST_GRADES,
  ROUNDS,
  ShotblastGauge,
  UPGRADE_KINDS,
  Upgrade,
} from "../../../assembly/games/shotblast/contract.ts";
import type { Status } from "../../engine/types.ts";
import type { TierName, UpgradeName } from "./setup.ts";

/** How a run stands. It is all in the frame, so a reload loses nothing. */
export interface Standing extends Status {
  gauges: Float32Array;
  tier: TierName;
  /** How many of our families the player has restored, in any run. */
  restored: number;
}

const FIRST_LIVES = 3;

const hasWon = ({ gauges }: Standing): boolean => gauges[ShotblastGauge.won] >= 0;

const gradesOf = ({ gauges }: Standing): Float32Array =>
  gauges.subarray(ShotblastGauge.grades, ShotblastGauge.grades + UPGRADE_KINDS);

export const hasWonRun = (run: Standing): boolean => hasWon(run) && run.level === ROUNDS;

/** By the upgrade that each unlocks, from the easiest. */
export const FEATS = {
  shrapnel: ({ gauges }) => gauges[ShotblastGauge.shot] >= 10_000,
  baffles: (run) => hasWon(run) && run.level >= 5,
  spring: (run) => hasWon(run) && run.level >= 3 && run.gauges[ShotblastGauge.air] >= 0.5,
  caps: (run) => gradesOf(run).includes(MOST_GRADES),
  reclaimer: (run) =>
    hasWon(run) && run.level >= 7 && run.lives === FIRST_LIVES + gradesOf(run)[Upgrade.spare],
  quench: ({ score }) => score >= 80_000,
  grinder: ({ restored }) => restored === Family.picture,
  piecework: (run) => hasWonRun(run) && run.tier !== "bench",
} satisfies Partial<Record<UpgradeName, (run: Standing) => boolean>>;

export type Feat = keyof typeof FEATS;

export const LOCKED_AT_FIRST = Object.keys(FEATS) as Feat[];
