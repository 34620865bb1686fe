// What the Help page says of Swarf. It is fetched with that page.

import type { Table } from "../../kit/languages.ts";
import type { Help } from "../../play/help.ts";

const en = {
  swarfPointer: "Drag anywhere to move. Tap to fire, or hold still to keep firing.",
  swarfRules:
    "Knock out every fastener before they reach the dashed line. A diver pays double. The girders shelter you until they wear away.",
  swarfArcade:
    "Clear each wave. Hits in a row multiply your points by up to five, and a miss halves the chain. A fastener in flight pays double, and double again close to you. Every fifth wave is a machine. You earn a life at 5,000 points, and each time that doubles.",
  swarfCredit: "After the Swarf of the Tactile UI Kit.",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "swarfHelp", en };

export const help: Help<Key> = {
  words: WORDS,
  rules: ({ rules }) => (rules === "arcade" ? "swarfArcade" : "swarfRules"),
  pointer: "swarfPointer",
  credit: "swarfCredit",
};
