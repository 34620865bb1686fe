// The menu's words.

import type { Table } from "../kit/languages.ts";

const en = {
  // Tabs
  gamePage: "Game",
  helpPage: "Help",
  scoresPage: "Scores",
  settingsPage: "Settings",
  namePage: "Your name",
  libraryPage: "Library",
  loadPage: "Load",

  // Game
  newGame: "New game",
  resume: "Go on",
  endGame: "End the game",
  mapPage: "Map",
  shelfPage: "Shelf",
  medalCount: "Medals: {won} of {all}. Start from any level that you have reached.",
  startEnds: "That ends the game in hand, with {score} points.",
  par: "par {time}",
  notReached: "not reached yet",
  saveName: "Name of the save",
  savedGames: "Saved games",
  waitingGames: "Games in progress",
  loadEnds: "Loading ends the game in hand, at {score} points.",
  endAndLoad: "End it, and load",
  practiceKeepsSave: "Practice is on, so a game that you load does not count, and its save stays.",

  // Help
  controls: "Controls",
  commonHelp:
    "{@pause} pauses, {@sound} switches the sound, {@fullScreen} fills the screen and {@menu} opens this menu.",
  padHelp: "Outside play, the cross moves among the buttons. A presses one, and B goes back.",

  // Scores
  newRecord: "A new record: {score}",
  yourName: "Your name",
  noScores: "No scores yet.",
  moreScores: "Show more ({count})",
  giveName: "Give a name",
  correctName: "{name}: correct the name on {score}",
  placesRule: "A name has three places at most.",
  boardRules:
    "A name has three places at most. A saved game shows its balls left, and + marks one whose save has gone.",
  ownTable: "Each set of levels and settings keeps its own scores.",

  // Settings
  apply: "Apply",
  applyAndEnd: "Apply, and end this game",
  usual: "Usual values",
  soundSet: "Sounds",
  loudness: "Loudness",
  soft: "Soft",
  medium: "Medium",
  loud: "Loud",
  vibration: "Vibration",
  leftHanded: "Left-handed keys",
  pointerLock: "Keep the mouse in the game",
  practice: "Practice: slower, and off the score boards",
  wideView: "On a wide screen",
  handheld: "Handheld",
  tube: "Nearly all tube",
  quality: "Picture",
  qualityAuto: "Automatic",
  full: "Best",
  noTrails: "No trails",
  noGlow: "No glow",
  coarse: "Coarse",
  frameGraph: "Graph of frame times",
  keysAndButtons: "Keys and gamepad",
  pressAKey: "Press a key or button…",
  howToCancel: "Esc or B cancels. To choose B, hold it down.",
  onPad: "{key} (pad)",
  keyTaken: "{key} no longer does “{action}”.",
  lastKeyTaken: "{key} no longer does “{action}”, which now needs another.",
  keyRefused: "The system keeps that key for itself. Choose another.",
  usualKeys: "Usual keys",
  yourData: "Your data",
  exportAll: "Export everything",
  importAll: "Import…",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "menu", en };
