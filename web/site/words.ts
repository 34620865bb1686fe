// The words of a game's page.

import type { Table } from "../kit/languages.ts";

const en = {
  badAddress: "This address does not work: {reason}.",
  embed: "Embed",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "gamePage", en };
