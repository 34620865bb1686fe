// The words of the replay viewer, and of the question about pictures.

import type { Table } from "../kit/languages.ts";

const en = {
  step: "Step",
  playOn: "Play on",
  race: "Beat this",
  position: "Position",

  onePictureLeaves: "This picture will go along",
  picturesLeave: "These {count} pictures will go along",
  linkShows: "Anyone who gets the link can see what is shown here.",
  fileShows: "Anyone who gets the file can see what is shown here.",
  pageShows: "Anyone who visits the page can see what is shown here.",
  pictureNumber: "Picture {number}",
  keepPrivate: "Cancel",
  letThemGo: "Agree and go on",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "replay", en };
