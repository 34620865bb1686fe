// What the Help page says of Blockbuster. It is fetched with that page.

import type { Table } from "../../kit/languages.ts";
import type { Help } from "../../play/help.ts";

const en = {
  blockbusterPointer:
    "The pallet follows the mouse, or a finger dragged anywhere. The right button launches, the left raises and the middle lowers; so does the wheel. A tap or a left click launches a waiting ball.",
  blockbusterRules:
    "Clear every plain and barred brick. The ball can tunnel between two rows, or along a side wall, and hit all that it passes. Each launch is faster, and at top speed each one shrinks the pallet.",
  blockbusterArcade:
    "Clear every plain and barred brick. Each return makes the ball faster. Bricks broken in quick succession make a chain, which multiplies points, and a tunnel between rows or along a wall can earn another ball. A ball that finds nothing to break gathers a charge, and strikes the nearest brick.",
  blockbusterCredit: "After the SunView game, and Mark Wedel’s port of it to X11.",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "blockbusterHelp", en };

export const help: Help<Key> = {
  words: WORDS,
  rules: ({ rules }) => (rules === "arcade" ? "blockbusterArcade" : "blockbusterRules"),
  pointer: "blockbusterPointer",
  credit: "blockbusterCredit",
};
