// The Library's words.

import type { Table } from "../kit/languages.ts";

const en = {
  libraryPage: "Library",
  room: "In use on this device: {size}",
  exportAll: "Export everything",
  importAll: "Import…",
  mayBeCleared:
    "All this is kept by this browser alone. Safari clears it after seven days without a visit, and a copy installed on the home screen starts empty. Export everything to keep it safe, or to move it.",
  notLasting: "This game keeps nothing on the device. What is here goes when the page closes.",
  emptyLibrary: "Nothing yet. Sets of levels, saves, drafts and replays will be listed here.",

  // Sections
  setShelf: "Sets of levels",
  saveShelf: "Saved games",
  playingShelf: "Games in progress",
  draftShelf: "Workshop drafts",
  replayShelf: "Replays",
  scoresShelf: "Score files",
  removedShelf: "Removed",
  aboutRemoved: "These take up room until they are deleted for good.",
  showMore: "Show more ({count})",

  // One thing
  unnamed: "No name",
  onePoint: "1 point",
  levelsInIt: "Levels: {count}",
  scoresInIt: "Scores: {count}",
  otherLevels: "Other levels",
  usualRules: "Usual rules",
  term: "{label}: {value}",
  editDraft: "Edit",
  toTheGame: "Open",
  rename: "Rename",
  exportOne: "Export",
  removeOne: "Remove",
  removedOne: "Removed: {name}",
  removedWithReplays: "Removed: {name}, and its replays ({count})",
  undoRemoval: "Undo",
  bringBack: "Bring back",
  deleteForGood: "Delete for good…",
  sureToDelete: "Delete all that is removed ({count})? This cannot be undone.",
  keepThem: "Cancel",
  deleteThem: "Delete",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "library", en };
