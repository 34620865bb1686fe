// All that tells of the upgrades. It is fetched when a round is nearly won, or for the help.

import type { Words } from "../../../kit/words.ts";
import type { LegendEntry } from "../../../play/view.ts";
import { PICKUPS } from "../shapes.ts";
import { UPGRADES } from "./signs.ts";
import { type Key, WORDS } from "./words.ts";

export { describeEarned, describeUnearned, nextGoal } from "./earnings.ts";
export { stampOffers, stampOwned, upcomingOffers } from "./offers.ts";

/** In the order of `Pickup`. */
const PICKUP_WORDS: Key[] = [
  "legendSplit",
  "legendJet",
  "legendWide",
  "legendHard",
  "legendFloor",
  "legendSlag",
];

export function describe(upgrade: number, gameWords: Words): string {
  const words = gameWords.from(WORDS);
  return `${words(UPGRADES[upgrade].name)}. ${words(UPGRADES[upgrade].about)}`;
}

export function legendOf(words: Words): LegendEntry[] {
  return [
    ...PICKUPS.map((shape, kind) => ({ shape, text: words.from(WORDS)(PICKUP_WORDS[kind]) })),
    ...UPGRADES.map(({ sign }, upgrade) => ({ shape: sign, text: describe(upgrade, words) })),
  ];
}
