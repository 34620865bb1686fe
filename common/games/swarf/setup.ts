import { SWARF_RULES_VERSION } from "../../../assembly/games/swarf/contract.ts";
import type { SetupRules } from "../../engine/definition.ts";
import type { SwarfTypes } from "./types.ts";

export const setupRules: SetupRules<SwarfTypes> = {
  name: "swarf",
  rulesVersion: SWARF_RULES_VERSION,
  keys: [],
  settle: () => ({}),
};
