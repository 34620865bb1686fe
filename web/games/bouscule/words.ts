// Le Bouscule Tout's words.

import type { Table } from "../../kit/languages.ts";
import { ARCADE_WORDS } from "../arcade-words.ts";

const en = {
  ...ARCADE_WORDS,

  // About the game
  bouscule: "Le Bouscule Tout",
  bousculeHelp:
    "{@left*} moves left and {@right*} moves right. {@fire} serves, {@start} starts and pauses. {@save} saves, {@load} loads, {@next} moves on, {@restart} plays again and {@quit} quits.",
  bousculeKeysLine: "{@left:+} left   {@right:-} right   {@fire} serves",
  bousculeKeys:
    "Mouse or {@left} {@right} move · {@fire} serves · {@start} starts and pauses · {@menu} for help",
  bousculeTouch: "Drag to move · tap to serve",
  bousculeBlurb:
    "Knock pictures to pieces, and qualify for the next. Play it smooth, or move for move as on the Amstrad PCW in 1990.",
  makeBoard: "Make a board",

  // In play
  serve: "Serve",
  board: "Board",
  boardNumber: "Board {number}",
  nextBoard: "Next board",
  bonus: "Bonus {points}",
  servePrompt: "Serve the ball",
  qualified: "Qualified",
  qualifyAt: "Qualify at {score}",
  qualifiedAt: "Qualified at {score}",
  shortOfBoard: "{points} short of board {number}",
  forBoard: "{qualifying} for board {number}",

  // The arcade rules
  ballBack: "A ball won back",
  powerStud: "Stud: the ball goes through, and its row topples.",
  powerRails: "Rails: a run of them falls as one.",
  powerFrame: "Frame: the ball rebounds.",
  powerCross: "Cross: it topples the four targets beside it.",
  powerPeak: "Peak: for a moment, the ball goes through everything.",
  powerDiamond: "Diamond: one more ball in play, up to three.",
  powerHourglass: "Hourglass: it slows every ball.",
  powerSafe: "Safe: it blows up all around it.",

  // Settings
  rulesModern: "Modern",
  rules1990: "1990",
  boardCount: "Number of boards",
  margin: "Qualifying margin",
  clearBonus: "Bonus for a full clear",
  lapBonus: "Bonus after the last board",
  soundsBeeps: "Beeps",
  soundsChimes: "Chimes",
  soundsWood: "Wood blocks",
  soundsListing: "Buzzer, as in 1990",

  // The menu, and files
  savingBouscule:
    "You can save before a board’s first serve. Saving ends the game in hand, and loading uses the save up.",
  filesBouscule:
    "A disc image (.dsk), or .TBL, .PEC and RECORD.BUT files, loose or zipped. You can also drop them on the game.",
  recordFile: "RECORD.BUT",
  saveFile: ".PEC",
  readBoards: "Boards from {name}: {count}",
  readPatterns: "Target patterns from {name}",
  readRecord: "Record: {score} {name}",
  readSave: "Saved game: {name}",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "bouscule", en };
