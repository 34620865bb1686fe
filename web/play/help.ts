// The package's types reach this file, so it stands apart from the rest of a game's view.

import type { Table } from "../kit/languages.ts";
import type { Fields } from "../storage/config.ts";

/** The paragraphs of a game's Help page. */
export interface Help<Key extends string = string> {
  words: Table<Key>;
  rules(config: Fields): Key;
  pointer: Key;
  credit: Key;
}
