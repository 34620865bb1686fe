import { type Picture, picturesIn } from "../../common/formats/picture.ts";
import { challenges } from "../element/features.ts";
import type { PhosphorArcade } from "../element/index.ts";
import { changeAddress, openFromAddress } from "../kit/history.ts";
import { phrasebook } from "../page/visitor.ts";
import { REPLAY_FRAGMENT } from "../replay/fragment.ts";
import { CHALLENGE_FRAGMENT } from "./address.ts";
import { updateIfNeeded } from "./offline.ts";

const replays = () => import("../replay/index.ts");

/**
 * Shows the replay that the address holds. The address holds one for as long as the viewer is open,
 * so a reload brings back the replay then, and the player's own game afterwards. Otherwise it holds
 * the challenge on show. Pictures are never put there: a browser syncs its history, and shares its
 * address, without showing them.
 */
export function followReplayLinks(arcade: PhosphorArcade): void {
  let watched: Uint8Array | undefined;
  const { hash } = location;
  const linkOnShow = async (): Promise<[string, Picture[]]> => {
    const [replay, { challenge }] = [watched, arcade];
    if (replay) {
      const { writeReplayLink, picturesInReplay } = await replays();
      return [writeReplayLink(replay), picturesInReplay(replay)];
    }
    if (!challenge) return ["", []];
    const { dare } = (await challenges()).readChallenge(challenge, phrasebook);
    return [CHALLENGE_FRAGMENT + challenge, picturesIn(dare?.config)];
  };
  let latest: unknown;
  const writeLink = async (): Promise<void> => {
    const coming = linkOnShow();
    latest = coming;
    const [link, pictures] = await coming;
    if (latest !== coming) return;
    changeAddress((address) => {
      address.hash = pictures.length === 0 || link === hash ? link : "";
    });
  };
  arcade.hooks({
    watch: ({ replay }) => {
      watched = replay;
      // A replay may be too long for a link.
      writeLink().catch(() => {});
    },
  });
  new MutationObserver(() => writeLink().catch(() => {})).observe(arcade, {
    attributeFilter: ["challenge"],
  });

  if (!hash.startsWith(REPLAY_FRAGMENT)) return;
  const linked = replays().then(({ readReplayLink }) => readReplayLink(hash));
  // The case says what was wrong with a link. One that was refused or cancelled leaves the address.
  openFromAddress(() => arcade.watch(linked))
    .catch(updateIfNeeded)
    .then(writeLink)
    .catch(() => {});
}
