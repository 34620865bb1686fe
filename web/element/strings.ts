import type { Key as EndingKey } from "../ending/words.ts";
import type { Key as FilesKey } from "../files/words.ts";
import type { GameKey } from "../games/word-keys.ts";
import type { CommonKey } from "../kit/common-words.ts";
import type { Key as LibraryKey } from "../library/words.ts";
import type { Key as MenuKey } from "../menu/words.ts";
import type { Key as ReplayKey } from "../replay/words.ts";
import type { Key as ShareKey } from "../share/words.ts";

/** The site's own words. An element never shows them, but pages were promised these keys. */
type SiteKey = "tagline" | "bestScore" | "dropHint" | "footer" | "badAddress" | "embed";

/** Every word that a page may replace. */
export type Strings = Record<
  | CommonKey
  | GameKey
  | MenuKey
  | LibraryKey
  | FilesKey
  | ReplayKey
  | EndingKey
  | ShareKey
  | SiteKey,
  string
>;
