// The words of the front page.

import type { Table } from "../kit/languages.ts";

const en = {
  tagline: "Old games, drawn by a beam of light.",
  bestScore: "Your best: {score}",
  invitation: "In the workshop: draw a level, try it at once, and share it as a link.",
  make: "Make a game",
  makeBlurb: "Your own game can have this case and our physics. Peen was made that way.",
  library: "Library",
  libraryBlurb: "Your sets, saves, drafts and replays, and a backup of them all.",
  timeForBackup: "You have earned a lot that is in no backup. Export one from the Library.",
  safariClears:
    "Safari clears your scores and saves after seven days without a visit. Export a backup from the Library.",
  startsEmpty:
    "An installed copy may start empty. If you have played in the browser, export everything there, and import it in the Library.",
  benchmark: "Benchmark this device",
  dropHint: "Have the originals’ stages or discs? Drop them on this page.",
  footer: "Free software under the MIT licence. Scores stay on this device.",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "frontPage", en };
