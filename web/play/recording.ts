// A replay as this thread plays it: a setup, and an input for each tick.

import { fromBase64 } from "../../common/base/base64.ts";
import { unpackInput } from "../../common/engine/input.ts";
import { damaged } from "../../common/engine/replay/faults.ts";
import { MAX_REPLAY_TICKS, readInputs } from "../../common/engine/replay/inputs.ts";
import { settleSetup } from "../../common/engine/setup.ts";
import type { Bookmark, Input } from "../../common/engine/types.ts";
import type { Setup } from "../../common/games/types.ts";
import type { AutosavedGame } from "../storage/autosaves.ts";
import type { StorageSpec } from "../storage/config.ts";
import { unpack } from "../storage/levels.ts";
import type { Store } from "../storage/store.ts";

export interface Recording {
  setup: Setup;
  inputs: Input[];
  /** It was played in practice, by the pilot, or on from a replay. */
  assisted?: boolean;
  /** By tick. Each spares a game the ticks before it, and more are added as a replay meets them. */
  bookmarks: Map<number, Bookmark>;
}

/** It throws if the game makes no sense, or its levels are missing. */
export function recordingOfAutosave(
  store: Store,
  game: StorageSpec,
  { setup, inputs, bookmark }: AutosavedGame,
): Recording {
  return {
    setup: settleSetup([game.setupRules], unpack(store, setup)) as Setup,
    inputs: inputsOf(fromBase64(inputs) as Uint8Array),
    bookmarks: new Map(bookmark ? [[bookmark.tick, bookmark]] : []),
  };
}

export function inputsOf(code: Uint8Array): Input[] {
  const inputs: Input[] = [];
  readInputs(code, (word, ticks) => {
    if (inputs.length + ticks > MAX_REPLAY_TICKS) throw damaged("moreInputs");
    const input = unpackInput(word);
    for (let left = ticks; left > 0; left--) inputs.push(input);
  });
  return inputs;
}
