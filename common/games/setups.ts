// Checks setups and reads replays of any of our games, without the core or the levels.

import type { SetupRules } from "../engine/definition.ts";
import * as file from "../engine/replay/file.ts";
import * as setup from "../engine/setup.ts";
import { GAME_NAMES } from "./list.ts";
import type { Setup } from "./types.ts";

const BY_PATH = import.meta.glob<SetupRules>("./*/setup.ts", { import: "setupRules", eager: true });

export const SETUPS = GAME_NAMES.map((name) => BY_PATH[`./${name}/setup.ts`]);

/** Returns a copy with every default filled in. */
export function settleSetup(given: unknown): Setup {
  return setup.settleSetup(SETUPS, given) as Setup;
}

export function readReplay(bytes: Uint8Array): file.Replay<Setup> {
  return file.readReplay(SETUPS, bytes) as file.Replay<Setup>;
}
