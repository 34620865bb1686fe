// Swarf's words.

import type { Table } from "../../kit/languages.ts";

const en = {
  // About the game
  swarf: "Swarf",
  swarfHelp: "{@left*} and {@right*} move, {@fire} fires, {@start} starts and pauses.",
  swarfKeys:
    "{@left} {@right} move · {@fire} fires · {@start} starts and pauses · {@menu} for help",
  swarfTouch: "Drag to move · tap or hold to fire",
  swarfBlurb:
    "The fasteners have worked loose and are coming down. Knock them out before your cover wears away.",

  // In play
  wave: "Wave",
  waveNumber: "Wave {number}",
  waveCleared: "Wave cleared",
  hit: "Hit",
  rammed: "Rammed",
  overrun: "Overrun",

  // The legend
  legendWingNut: "Wing nut: 30 points",
  legendHexNut: "Hex nut: 20 points",
  legendBolt: "Bolt: 10 points",
  legendSpanner: "Spanner: 50 to 300 points",
  legendCurl: "A curl of swarf: keep clear",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "swarf", en };
