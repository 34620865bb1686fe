// The words for what a run has earned, and for the nearest thing that is left to earn.

import { Upgrade } from "../../../../assembly/games/shotblast/contract.ts";
import { type Feat, LOCKED_AT_FIRST } from "../../../../common/games/shotblast/feats.ts";
import { TIERS, type TierName } from "../../../../common/games/shotblast/setup.ts";
import type { Words } from "../../../kit/words.ts";
import type { Summary } from "../../../play/view.ts";
import { FAMILIES, featName, type Progress, pieceName, winName } from "../progress.ts";
import { UPGRADES } from "./signs.ts";
import { WORDS } from "./words.ts";

/** The greatest comes first, and the workpieces are counted in one line. */
export function describeEarned(
  names: readonly string[],
  gameWords: Words<TierName>,
): NonNullable<Summary["earned"]> {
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

export function nextGoal({ locked: [feat] }: Progress, gameWords: Words): string | undefined {
  const words = gameWords.from(WORDS);
  return feat && words("toUnlock", { name: words(`${feat}Name`), feat: words(`${feat}Feat`) });
}

export const signOf = (feat: Feat) => UPGRADES[Upgrade[feat]].sign;
