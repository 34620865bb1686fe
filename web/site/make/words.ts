// The words of the page for makers.

import type { Table } from "../../kit/languages.ts";

const en = {
  heading: "Make a game",
  pitch:
    "Write the rules and the drawing, in one file. Your game then has touch, keys and pads, sound, scores, autosave, replays and a daily challenge, and physics for thousands of balls.",
  begin:
    "These commands start a project that plays at once. The guide is in the package, as docs/cartridges.md.",
  examples: "Each game below is running the file beside it, and nothing else. Tap one to play.",
  source: "The source of {game}",
  lines: "{count} lines",
  fullSize: "Play at full size",
  volley: "Cells are the bricks, and a ray shows where the first ball will strike.",
  pinball: "Bodies that kick, bodies that break, and flippers that strike with their swing.",
  territory: "Layers let each team’s balls fly over their own ground, and paint the other’s.",
  artillery: "Ground that craters, wind, and shells that burst where they land.",
  storm: "Hundreds of bullets in curves, which all turn to gold with one call.",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "makePage", en };
