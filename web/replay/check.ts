import { ArcadeError, asArcadeError } from "../../common/base/errors.ts";
import { damaged, replayFault } from "../../common/engine/replay/faults.ts";
import { readReplay } from "../../common/games/setups.ts";
import type { Setup } from "../../common/games/types.ts";
import type { RemoteGames } from "../../worker/client/types.ts";
import { fastForward, type Report } from "../play/fast-forward.ts";
import type { Recording } from "../play/recording.ts";
import { recordingOf } from "./recording.ts";

/**
 * Plays a replay through, and throws if it is false. Returns nothing if `report` stops it.
 * The engine's own `verify` cannot be watched or stopped, so it is asked only to name a fault.
 */
export async function checkReplay(
  replay: Uint8Array,
  engineOf: (game: string) => Promise<Pick<RemoteGames, "start" | "verify">> | undefined,
  report: Report,
): Promise<Recording | undefined> {
  const { intact, ticks, setup } = readReplay(replay);
  const engine = await engineOf(setup.game);
  if (!engine && !intact) throw damaged("wrongChecksum");
  if (!engine) throw new ArcadeError("other-setup", replayFault("otherGame", { game: setup.game }));
  if (!intact) await engine.verify(replay);
  const recording = recordingOf(replay);
  if (recording.inputs.length !== ticks) await engine.verify(replay);
  const game = await engine.start({ ...recording.setup, record: true } as Setup);
  try {
    if (!(await fastForward(game, recording, [0, ticks], report))) return;
    if (claimsOf(await game.replay()) !== claimsOf(replay)) await engine.verify(replay);
    return recording;
  } catch (error) {
    // A cartridge's fault is there to be watched.
    if (asArcadeError(error).code === "game-failed") return recording;
    throw error;
  } finally {
    void game.close();
  }
}

function claimsOf(replay: Uint8Array): string {
  const { ticks, score, hash, checkpoints } = readReplay(replay);
  return JSON.stringify([ticks, score, hash, checkpoints]);
}
