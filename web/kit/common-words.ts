// The words of the case, and those that several features share.

import type { Table } from "./languages.ts";

const en = {
  locale: "en",
  title: "Phosphor Arcade",

  // The case, and the name of each action
  score: "Score",
  best: "Best",
  lives: "Lives",
  balls: "Balls",
  left: "Move left",
  right: "Move right",
  up: "Raise the pallet",
  down: "Lower the pallet",
  fire: "Fire",
  start: "Start",
  pause: "Pause",
  halt: "Stop",
  sound: "Sound",
  menu: "Menu",
  fullScreen: "Full screen",
  save: "Save",
  load: "Load",
  next: "Move on",
  restart: "Play again",
  quit: "Quit",
  sign: "Name",
  watch: "Watch",
  keepReplay: "Download",
  share: "Share",
  dare: "Challenge",
  result: "Result",
  map: "Map",

  // The status line and the banner
  loading: "Warming up",
  pressStart: "Press start",
  playing: "Playing",
  paused: "Paused",
  gameOver: "Game over",
  finalScore: "Score {score}",
  newBest: "New best {score}",
  cannotSave: "Cannot save here",
  clickForSound: "Click for sound",
  failed: "Out of order",
  tryAgain: "Press Start to try again.",
  ballLost: "Ball lost",
  unscored: "Off the boards",
  replay: "Replay",
  player: "Player",
  record: "Record",
  points: "{points} points",
  speed: "Speed",

  // Notices
  saved: "The game is saved. Load it to go on.",
  savedForNow: "The game is saved, but only until this page closes.",
  notSaved: "This browser cannot save the game. You can play on.",
  missingPart: "Part of the arcade did not load. Check your connection.",
  retry: "Try again",
  cancel: "Cancel",
  checkingReplay: "Checking the replay…",
  catchingUp: "Playing up to that point…",
  notOpened: "Nothing was opened.",
  notKept: "This browser cannot store them, so they last until the page closes.",
  skipped: "Skipped: {names}",
  setAside: "Something stored here was damaged, and has been set aside: {name}",
  takenOver: "This game has gone on in another tab.",

  // Menus and pages
  close: "Close",
  name: "Name",
  keep: "Keep",
  play: "Play",
  levels: "Levels",
  levelSet: "Set",
  ourLevels: "The arcade’s own",
  openFiles: "Open files…",
  openFolder: "Open a folder…",
  thisDevice: "On this device",
  language: "Language",
  finish: "Finish",
  glow: "Glow",
  oneColour: "One colour",
  allGames: "All games",
};

export type CommonKey = keyof typeof en;

export const COMMON_WORDS: Table<CommonKey> = { name: "common", en };
