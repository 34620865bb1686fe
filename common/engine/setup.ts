import { checkChoice, checkInteger, checkKeys, checkObject } from "../base/checks.ts";
import { ArcadeError } from "../base/errors.ts";
import { gameNamed, type SetupRules } from "./definition.ts";
import { replayFault } from "./replay/faults.ts";
import { MAX_SEED } from "./saves.ts";
import type { SettledSetup } from "./types.ts";

/** Checks a setup from anywhere, and returns a copy with every default filled in. */
export function settleSetup(games: readonly SetupRules[], given: unknown): SettledSetup {
  const setup = checkObject("bad-setup", "the setup", given);
  const rules = gameNamed(games, setup.game);
  const { name: game, keys: own, settle, rulesVersion: newest } = rules;
  const keys = ["game", "seed", "rulesVersion", "record", ...own];
  checkKeys("bad-setup", `the setup of ${game}`, setup, keys);

  const wanted = setup.rulesVersion ?? newest;
  if (rules.isCartridge && Number.isInteger(wanted) && wanted !== newest) {
    const fault = replayFault("otherVersion", { wanted: wanted as number, game, newest });
    throw new ArcadeError("other-setup", fault);
  }
  if (typeof wanted === "number" && Number.isInteger(wanted) && wanted > newest) {
    throw new ArcadeError("newer-version", replayFault("rulesNewer", { wanted, game, newest }));
  }
  const rulesVersion = checkInteger("bad-setup", "rulesVersion", wanted, 1, newest);
  return {
    game,
    seed: checkInteger("bad-setup", "seed", setup.seed, 0, MAX_SEED),
    rulesVersion,
    record: checkChoice("bad-setup", "record", setup.record ?? true, [true, false]),
    ...settle(setup, rulesVersion),
  };
}
