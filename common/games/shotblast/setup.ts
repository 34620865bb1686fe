import {
  FEWEST_UPGRADES,
  LONGEST_RUN_TICKS,
  MOST_SERVED,
  ROUNDS,
  SHOTBLAST_RULES_VERSION,
  type ShotblastEvent,
  Tier,
  UPGRADE_KINDS,
  Upgrade,
} from "../../../assembly/games/shotblast/contract.ts";
import { checkChoice, checkInteger, checkList } from "../../base/checks.ts";
import { ArcadeError } from "../../base/errors.ts";
import { namesIn } from "../../base/names-in.ts";
import type { SetupRules } from "../../engine/definition.ts";
import type { Picture } from "../../formats/picture.ts";
import { checkPicture } from "./picture.ts";
import type { ShotblastState } from "./types.ts";

export type TierName = keyof typeof Tier;
export type UpgradeName = keyof typeof Upgrade;

export const TIERS = namesIn(Tier);
export const UPGRADES = namesIn(Upgrade);

export interface Settings {
  /** The number of balls at each serve. */
  shot?: number;
  /** The workpieces of the first rounds. The rest come from the seed. */
  pictures?: Picture[];
  /** A settled setup leaves out `"bench"`, the first. */
  tier?: TierName;
  /** The upgrades that are never offered. */
  locked?: UpgradeName[];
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
  keys: ["shot", "pictures", "tier", "locked"],
  longestTicks: LONGEST_RUN_TICKS,
  settle,
};

function settle(setup: Record<string, unknown>, rulesVersion: number): Settings {
  const { shot, pictures } = setup;
  const tier = checkChoice("bad-setup", "tier", (setup.tier ?? "bench") as TierName, TIERS);
  const locked = checkLocked(setup.locked ?? []);
  if (rulesVersion === 1 && (tier !== "bench" || locked.length > 0)) {
    throw new ArcadeError("bad-setup", "tier and locked need rulesVersion 2");
  }
  return {
    shot: checkInteger("bad-setup", "shot", shot ?? 1, 1, MOST_SERVED),
    ...(pictures !== undefined && {
      pictures: checkList("bad-setup", "pictures", pictures, 1, ROUNDS).map((picture, index) =>
        checkPicture(`pictures[${index}]`, picture),
      ),
    }),
    ...(tier !== "bench" && { tier }),
    ...(locked.length > 0 && { locked }),
  };
}

/** Each comes back once, in the order of `Upgrade`, so that equal setups are written alike. */
function checkLocked(given: unknown): UpgradeName[] {
  const names = checkList("bad-setup", "locked", given, 0, UPGRADE_KINDS - FEWEST_UPGRADES).map(
    (name, index) => checkChoice("bad-setup", `locked[${index}]`, name as UpgradeName, UPGRADES),
  );
  return UPGRADES.filter((name) => names.includes(name));
}
