// What is said of files that belong to no one game.

import type { Table } from "../kit/languages.ts";

const en = {
  readBackup: "Items added from the backup: {count}",
  nothingNew: "The backup has nothing new.",
  scoresWent: "Its scores are listed under: {terms}",
  scoresNotAdded: "Its scores were not added, as yours cannot be read. Bring it again later.",
  scoresKnown: "Its scores are here already.",
  skippedInBackup: "Left out, as damaged or from a newer version: {count}",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "files", en };
