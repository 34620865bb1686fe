import { Phase } from "../../core/contract";
import { MOST_SERVED, MOST_SHOT, ROUNDS, ShotblastField, UPGRADE_KINDS } from "./contract";
import { Shotblast } from "./state";

/** What must hold between ticks. Only the checked core has this. */
export function validateShotblast(game: Shotblast): void {
  assert(game.level >= 1 && game.level <= ROUNDS, "there is no such round");
  assert(
    game.shot <= max(MOST_SHOT, MOST_SERVED),
    "there is more shot than the world has room for",
  );
  assert(game.stripped <= game.cellCount, "more cells were stripped than there are");
  assert(game.phase !== Phase.playing || game.stripped < game.quota, "play goes on past the quota");
  assert(game.jet === 0 || game.jetTicks > 0, "a jet has no time left to leave in");
  let taken = 0;
  for (let upgrade = 0; upgrade < UPGRADE_KINDS; upgrade++) {
    const isLocked = ((game.setting(ShotblastField.locked) >> upgrade) & 1) !== 0;
    assert(!isLocked || game.grade(upgrade) === 0, "a locked upgrade was taken");
    taken += game.grade(upgrade);
  }
  assert(taken === game.level - 1, "a round passed without its upgrade");
}
