import { SWARF_RULES_VERSION } from "../../../assembly/swarf/contract.ts";
import type { BlockbusterTypes } from "./blockbuster.ts";
import { blockbusterSetup } from "./blockbuster-setup.ts";
import type { BousculeTypes } from "./bouscule.ts";
import { bousculeSetup } from "./bouscule-setup.ts";
import type { SetupRules } from "./definition.ts";
import type { SwarfTypes } from "./swarf.ts";

export interface Games {
  swarf: SwarfTypes;
  blockbuster: BlockbusterTypes;
  bouscule: BousculeTypes;
}

export type GameName = keyof Games;

export const SETUPS: Record<GameName, SetupRules<object>> = {
  swarf: { rulesVersion: SWARF_RULES_VERSION, keys: [], settle: () => ({}) },
  blockbuster: blockbusterSetup,
  bouscule: bousculeSetup,
};

export const GAME_NAMES = Object.keys(SETUPS) as readonly GameName[];
