// The words for what a run has earned, and for the nearest thing that is left to earn.

import { Upgrade } from "../../../../assembly/games/shotblast/contract.ts";
import { type Feat, LOCKED_AT_FIRST } from "../../../../common/games/shotblast/feats.ts";
import { TIERS, type TierName } from "../../../../common/games/shotblast/setup.ts";
import type { Words } from "../../../kit/words.ts";
import type { Summary } from "../../../play/view.ts";
import { FAMILIES, featName, type Progress, pieceName, winName } from "../progress.ts";
import { UPGRADES } from "./signs.ts";
import { WORDS } from "./words.ts";

export type Earned = NonNullable<Summary["earned"]>;

/** The greatest comes first, and the workpieces are counted in one line. */
export function describeEarned(names: readonly string[], gameWords: Words<TierName>): Earned {
  const words = gameWords.from(WORDS);
  const opened = TIERS.filter((_, at) => at > 0 && names.includes(winName(TIERS[at - 1])));
  const feats = LOCKED_AT_FIRST.filter((feat) => names.includes(featName(feat)));
  const count = FAMILIES.filter((family) =>
    TIERS.some((tier) => names.includes(pieceName(family, tier))),
  ).length;
  return [
    ...opened.map((tier) => ({ text: words("tierOpened", { name: gameWords(tier) }) })),
    ...feats.map((feat) => ({
      text: words("unlocked", { name: words(`${feat}Name`) }),
      shape: signOf(feat),
    })),
    ...(count > 0 ? [{ text: words("shelved", { count }) }] : []),
  ];
}

/** Each line that a run may still earn. */
export function describeUnearned(progress: Progress, gameWords: Words<TierName>): Earned {
  const wins = TIERS.filter((tier) => !progress.hasWon(tier)).map(winName);
  const names = [...wins, ...progress.locked.map(featName), pieceName(FAMILIES[0], TIERS[0])];
  return describeEarned(names, gameWords);
}

export function nextGoal({ locked: [feat] }: Progress, gameWords: Words): string | undefined {
  const words = gameWords.from(WORDS);
  return feat && words("toUnlock", { name: words(`${feat}Name`), feat: words(`${feat}Feat`) });
}

export const signOf = (feat: Feat) => UPGRADES[Upgrade[feat]].sign;
