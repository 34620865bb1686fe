import type { ArcadeTables } from "../tables.ts";
import { blockbuster, blockbusterHelp } from "./blockbuster.ts";
import { bouscule, bousculeHelp } from "./bouscule.ts";
import { cartridge } from "./cartridge.ts";
import { challenge } from "./challenge.ts";
import { common } from "./common.ts";
import { ending } from "./ending.ts";
import { faults } from "./faults.ts";
import { files } from "./files.ts";
import { embed, gamePage } from "./game-page.ts";
import { keyNames } from "./key-names.ts";
import { library } from "./library.ts";
import { menu } from "./menu.ts";
import { replay } from "./replay.ts";
import { share } from "./share.ts";
import { shotblast, shotblastHelp, upgrades } from "./shotblast.ts";
import { swarf, swarfHelp } from "./swarf.ts";

export const dictionary: ArcadeTables = {
  common,
  menu,
  library,
  replay,
  ending,
  share,
  cartridge,
  challenge,
  files,
  shotblast,
  shotblastHelp,
  upgrades,
  swarf,
  swarfHelp,
  blockbuster,
  blockbusterHelp,
  bouscule,
  bousculeHelp,
  gamePage,
  embed,
  faults,
  keyNames,
};
