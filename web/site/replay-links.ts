import type { PhosphorArcade } from "../element/index.ts";
import { changeAddress, openFromAddress } from "../kit/history.ts";
import { REPLAY_FRAGMENT } from "../replay/fragment.ts";
import { CHALLENGE_FRAGMENT } from "./address.ts";
import { updateIfNeeded } from "./offline.ts";

const replays = () => import("../replay/index.ts");

/**
 * Shows the replay that the address holds. The address holds one for as long as the viewer is open,
 * so a reload brings back the replay then, and the player's own game afterwards. Otherwise it holds
 * the challenge on show.
 */
export function followReplayLinks(arcade: PhosphorArcade): void {
  let watched: Uint8Array | undefined;
  const writeLink = async (): Promise<void> => {
    const links = watched && (await replays());
    changeAddress((address) => {
      const challenge = arcade.challenge && CHALLENGE_FRAGMENT + arcade.challenge;
      address.hash = (watched && links?.writeReplayLink(watched)) || challenge;
    });
  };
  arcade.hooks({
    watch: ({ replay }) => {
      watched = replay;
      // A replay may be too long for a link.
      writeLink().catch(() => {});
    },
  });
  new MutationObserver(writeLink).observe(arcade, { attributeFilter: ["challenge"] });

  const { hash } = location;
  if (!hash.startsWith(REPLAY_FRAGMENT)) return;
  const linked = replays().then(({ readReplayLink }) => readReplayLink(hash));
  // The case says what was wrong with a link. One that was refused or cancelled leaves the address.
  openFromAddress(() => arcade.watch(linked))
    .catch(updateIfNeeded)
    .then(writeLink)
    .catch(() => {});
}
