// What a language's folder must hold: a translation of each English table, under that table's name.
// A word that is missing, or that the English does not have, fails the type check.

import type { Table } from "../kit/languages.ts";

type Translated<English extends Table> = Record<keyof English["en"], string>;

/** What can be wrong with a file, a link or a replay. The English is beside each reader. */
type FaultKey =
  | keyof typeof import("../../common/engine/replay/faults.ts").REPLAY_FAULTS
  | keyof typeof import("../../common/formats/faults.ts").FILE_FAULTS
  | keyof typeof import("../../common/games/blockbuster/faults.ts").BLOCKBUSTER_FAULTS
  | keyof typeof import("../../common/games/bouscule/faults.ts").BOUSCULE_FAULTS
  | keyof typeof import("../../common/games/bouscule/setup.ts").SETUP_FAULTS
  | keyof typeof import("../games/shotblast/pictures/faults.ts").PICTURE_FAULTS;

/** In the folder's `index.ts`: all that can be shown around a game. */
export interface ArcadeTables {
  common: Translated<typeof import("../kit/common-words.ts").COMMON_WORDS>;
  menu: Translated<typeof import("../menu/words.ts").WORDS>;
  library: Translated<typeof import("../library/words.ts").WORDS>;
  replay: Translated<typeof import("../replay/words.ts").WORDS>;
  cartridge: Translated<typeof import("../cartridge/words.ts").WORDS>;
  ending: Translated<typeof import("../ending/words.ts").WORDS>;
  share: Translated<typeof import("../share/words.ts").WORDS>;
  challenge: Translated<typeof import("../challenge/words.ts").WORDS>;
  files: Translated<typeof import("../files/words.ts").WORDS>;
  shotblast: Translated<typeof import("../games/shotblast/words.ts").WORDS>;
  shotblastHelp: Translated<typeof import("../games/shotblast/help.ts").WORDS>;
  upgrades: Translated<typeof import("../games/shotblast/upgrades/words.ts").WORDS>;
  swarf: Translated<typeof import("../games/swarf/words.ts").WORDS>;
  swarfHelp: Translated<typeof import("../games/swarf/help.ts").WORDS>;
  blockbuster: Translated<typeof import("../games/blockbuster/words.ts").WORDS>;
  blockbusterHelp: Translated<typeof import("../games/blockbuster/help.ts").WORDS>;
  bouscule: Translated<typeof import("../games/bouscule/words.ts").WORDS>;
  bousculeHelp: Translated<typeof import("../games/bouscule/help.ts").WORDS>;
  gamePage: Translated<typeof import("../site/words.ts").WORDS>;
  embed: Translated<typeof import("../site/embed/words.ts").WORDS>;
  faults: Record<FaultKey, string>;
  keyNames: Translated<typeof import("../input/key-names.ts").WORDS>;
}

/** In its `site.ts`: the site's other pages, which the package does not carry. */
export interface SiteTables {
  frontPage: Translated<typeof import("../site/front-words.ts").WORDS>;
  makePage: Translated<typeof import("../site/make/words.ts").WORDS>;
  workshop: Translated<typeof import("../workshop/words.ts").WORDS>;
  stageEditor: Translated<typeof import("../games/blockbuster/workshop/words.ts").WORDS>;
  boardEditor: Translated<typeof import("../games/bouscule/workshop/words.ts").WORDS>;
  bench: Translated<typeof import("../site/bench/strings.ts").WORDS>;
}

export type Tables = ArcadeTables & SiteTables;
