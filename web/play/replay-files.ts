// What play does with a replay's bytes. It is fetched once a game is under way.

import type { SetupRules } from "../../common/engine/definition.ts";
import { readReplay, writeReplay } from "../../common/engine/replay/file.ts";

export { withoutUnseenPictures } from "../../common/engine/replay/pictures.ts";
export { keepReplay } from "../storage/replays.ts";

/** The core cannot know that a game was slowed down, or taken over from a replay. */
export function markAssisted(rules: SetupRules, replay: Uint8Array): Uint8Array {
  return writeReplay({ ...readReplay([rules], replay), assisted: true });
}
