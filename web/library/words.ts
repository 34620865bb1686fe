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
  lastBackup: "Last backup: {date}",
  noBackup: "You have made no backup on this device.",
  backupDue: "You have earned a lot that is in no backup.",
  aboutPersist:
    "A browser that is short of room may clear all this. You can ask this one not to, and it may then ask for your permission.",
  persist: "Ask the browser to keep it",
  persisted: "This browser has agreed not to clear it for room.",
  notPersisted: "The browser did not agree. A backup is the sure way.",
  emptyLibrary: "Nothing yet. Sets of levels, saves, drafts and replays will be listed here.",

  // Sections
  setShelf: "Sets of levels",
  saveShelf: "Saved games",
  playingShelf: "Games in progress",
  draftShelf: "Workshop drafts",
  replayShelf: "Replays",
  scoresShelf: "Score files",
  importedShelf: "Imported backups",
  damagedShelf: "Damaged items",
  aboutDamaged: "These could not be read. Export gives each just as it was found.",
  removedShelf: "Removed",
  aboutRemoved: "These take up room until they are deleted for good.",
  showMore: "Show more ({count})",

  // One thing
  unnamed: "No name",
  onePoint: "1 point",
  levelsInIt: "Levels: {count}",
  scoresInIt: "Scores: {count}",
  itemsInIt: "Items added: {count}",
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
  removedWithItems: "Removed: {name}, and all that it added ({count})",
  undoRemoval: "Undo",
  bringBack: "Bring back",
  deleteForGood: "Delete for good…",
  sureToDelete: "Delete all that is removed ({count})? This cannot be undone.",
  keepThem: "Cancel",
  deleteThem: "Delete",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "library", en };
