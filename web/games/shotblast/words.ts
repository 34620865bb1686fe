// Shotblast's words.

import type { Table } from "../../kit/languages.ts";

const en = {
  // About the game
  shotblast: "Shotblast",
  shotblastHelp:
    "{@left*} and {@right*} move, {@fire} serves and takes an upgrade, {@start} starts and pauses.",
  shotblastKeys:
    "{@left} {@right} or the mouse move · {@fire} serves · {@start} pauses · {@menu} for help",
  shotblastTouch: "Drag to move · tap to serve",
  shotblastBlurb:
    "One ball becomes ten thousand. Blast the rust off a robot, a rocket, or any picture of your own.",
  filesShotblast: "Drop a picture on the game, or up to ten, and blast it clean.",
  shotServed: "Balls at each serve",
  tier: "Tier",
  bench: "Bench",
  foundry: "Foundry",
  forge: "Forge",
  furnace: "Furnace",
  restoredCount: "Restored",

  // In play
  round: "Round",
  blast: "Blast",
  rust: "Rust",
  air: "Air",
  shotUnit: "Balls",
  splitCaught: "Split",
  jetCaught: "Jet",
  wideCaught: "Wide",
  hardCaught: "Hard shot",
  floorCaught: "Floor",
  slagCaught: "Slag!",
  roundNumber: "Round {number}",
  servePrompt: "Ready to serve",
  stormOf: "{count} balls!",
  outOfAir: "Out of air",
  shotLost: "Shot lost",
  stripped: "Good as new",
  allStripped: "All ten done",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "shotblast", en };
