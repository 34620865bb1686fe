import { checkChoice, checkObject } from "../base/checks.ts";
import { ArcadeError } from "../base/errors.ts";

export const SAVE_VERSION = 1;
export const MAX_SEED = 0xffff_ffff;
export const MOST_LEVELS = 1000;
export const MOST_BALLS = 1_000_000;
export const HIGHEST_LEVEL = 1_000_000_000;
export { HIGHEST_SCORE } from "../../assembly/core/contract.ts";

/** Checks what all saves have. One read from an original's file has no `game` or `version`. */
export function checkSave(game: string, given: unknown): Record<string, unknown> {
  const save = checkObject("bad-setup", "save", given);
  checkChoice("bad-setup", "save.game", save.game ?? game, [game]);
  if (typeof save.version === "number" && save.version > SAVE_VERSION) {
    throw new ArcadeError("newer-version", `save version ${save.version} needs a newer release`);
  }
  checkChoice("bad-setup", "save.version", save.version ?? SAVE_VERSION, [SAVE_VERSION]);
  return save;
}
