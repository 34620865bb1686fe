// What is said of files that belong to no one game.

import type { Table } from "../kit/languages.ts";

const en = {
  readBackup: "Items from the backup: {count}",
  skippedInBackup: "Left out, as damaged or from a newer version: {count}",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "files", en };
