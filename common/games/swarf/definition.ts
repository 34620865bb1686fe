import { SWARF_ID, SwarfEvent, SwarfShape } from "../../../assembly/games/swarf/contract.ts";
import type { GameDefinition } from "../../engine/definition.ts";
import { setupRules } from "./setup.ts";

export const definition: GameDefinition = {
  ...setupRules,
  id: SWARF_ID,
  eventNames: SwarfEvent,
  shapeNames: SwarfShape,
};
