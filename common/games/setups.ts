// Checks setups and reads replays of any game or cartridge, without its rules or its levels.

import { rulesForAbsent } from "../engine/cartridge-setup.ts";
import type { SetupRules } from "../engine/definition.ts";
import * as file from "../engine/replay/file.ts";
import * as setup from "../engine/setup.ts";
import { GAME_NAMES } from "./list.ts";
import type { Setup } from "./types.ts";

const BY_PATH = import.meta.glob<SetupRules>("./*/setup.ts", { import: "setupRules", eager: true });

export const SETUPS = GAME_NAMES.map((name) => BY_PATH[`./${name}/setup.ts`]);

export const rulesFor: file.RulesFor = (given) => [...SETUPS, ...rulesForAbsent(given)];

/** Returns a copy with every default filled in. */
export function settleSetup(given: unknown): Setup {
  return setup.settleSetup(rulesFor(Object(given)), given) as Setup;
}

export function readReplay(bytes: Uint8Array): file.Replay<Setup> & { intact: boolean } {
  return file.readReplay(rulesFor, bytes) as file.Replay<Setup> & { intact: boolean };
}
