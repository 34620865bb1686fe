// What the Help page says of Le Bouscule Tout. It is fetched with that page.

import type { Table } from "../../kit/languages.ts";
import type { Help } from "../../play/help.ts";

const en = {
  bousculePointer:
    "The racket follows the mouse, or a finger dragged anywhere. A tap or a click serves.",
  bousculeRules:
    "Reach the qualifying score to earn the next board. Each part of the racket returns the ball at its own angle. Clearing a whole board pays a bonus.",
  bousculeCredit: "After the 1990 Amstrad PCW game by Cyril Henard and Logi’Stick.",
  bousculeArcade:
    "Clear the board, or reach the qualifying score and move on. Each return makes the ball faster, and targets that fall in quick succession multiply points. A ball that finds nothing to break gathers a charge, and strikes the nearest target. Your balls must last the game, but a board cleared without a loss wins one back.",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "bousculeHelp", en };

export const help: Help<Key> = {
  words: WORDS,
  rules: ({ rules }) => (rules === "arcade" ? "bousculeArcade" : "bousculeRules"),
  pointer: "bousculePointer",
  credit: "bousculeCredit",
};
