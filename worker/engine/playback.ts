import { damaged, untrue } from "../../common/engine/replay/faults.ts";
import { CHECKPOINT_TICKS, type Replay } from "../../common/engine/replay/file.ts";
import { readInputs } from "../../common/engine/replay/inputs.ts";
import type { Session } from "./session.ts";

/** Plays a replay into a fresh session, and throws at the first point where they disagree. */
export function playBack(replay: Replay & { intact: boolean }, session: Session): void {
  readInputs(replay.inputs, (input, ticks) => {
    if (ticks > replay.ticks - session.tick) throw untrue("moreInputs");
    for (let left = ticks; left > 0; left--) {
      if (!session.play(input)) throw untrue("overEarly", { tick: session.tick });
      const passed = session.tick / CHECKPOINT_TICKS;
      if (Number.isInteger(passed) && session.hash()[0] !== replay.checkpoints[passed - 1]) {
        throw untrue("differs", { tick: session.tick });
      }
    }
  });
  if (session.tick < replay.ticks) throw untrue("fewerInputs");
  const { score } = session.status();
  if (score !== replay.score) throw untrue("wrongScore", { claimed: replay.score, score });
  if (session.hash().some((word, at) => word !== replay.hash[at])) {
    throw untrue("differsAtEnd", { tick: session.tick });
  }
  if (!replay.intact) throw damaged("wrongChecksum");
  session.assisted = replay.assisted;
}
