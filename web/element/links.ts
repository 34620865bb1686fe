import { lazily } from "../../common/base/lazily.ts";
import { fragmentOf } from "../../common/formats/fragment.ts";
import type { Options } from "./options.ts";

interface Opener {
  update(options: Pick<Options, "challenge">): void;
  watch(replay: Promise<Uint8Array>): Promise<void>;
}

/** Opens the challenge or the replay in a host page's address. The address is left as it is. */
export function openLink(arcade: Opener): void {
  const { href } = location;
  const challenge = fragmentOf(href, "challenge");
  if (challenge) arcade.update({ challenge });
  if (!fragmentOf(href, "replay")) return;
  const replays = lazily("replays", () => import("../replay/index.ts"));
  // The case says what was wrong with it.
  arcade.watch(replays.then(({ readReplayLink }) => readReplayLink(href))).catch(() => {});
}
