import { SWARF_RULES_VERSION } from "../../../assembly/games/swarf/contract.ts";
import { checkChoice } from "../../base/checks.ts";
import { ArcadeError } from "../../base/errors.ts";
import type { SetupRules } from "../../engine/definition.ts";
import { settleLevel } from "../../engine/first-level.ts";
import type { Settings, SwarfTypes } from "./types.ts";

const RULE_SETS = ["classic", "arcade"] as const;

/** Counted here, so that checking a setup needs none of their pictures. */
export const WAVE_COUNT = 15;

export const setupRules: SetupRules<SwarfTypes, Settings> = {
  name: "swarf",
  rulesVersion: SWARF_RULES_VERSION,
  keys: ["rules", "level", "mixed"],
  settle(setup) {
    const rules = checkChoice("bad-setup", "rules", setup.rules ?? "classic", RULE_SETS);
    const mixed = checkChoice("bad-setup", "mixed", setup.mixed ?? false, [true, false]);
    if (mixed && rules !== "arcade") {
      throw new ArcadeError("bad-setup", `mixed needs the arcade rules, not ${rules}`);
    }
    return {
      ...(rules === "arcade" && { rules }),
      ...settleLevel(setup.level, rules, WAVE_COUNT),
      ...(mixed && { mixed }),
    };
  },
};
