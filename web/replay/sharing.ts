import { writeReplayLink } from "../../common/engine/replay/link.ts";
import { picturesInReplay } from "../../common/engine/replay/pictures.ts";
import type { Glass } from "../case/glass.ts";
import { download } from "../kit/download.ts";
import type { Phrasebook, Words } from "../kit/words.ts";
import { mayLeave } from "./consent.ts";
import { recordingOf } from "./recording.ts";
import { WORDS } from "./words.ts";

/** The longest message that some common chat programs take. */
const MOST_LINK_LETTERS = 2000;

export async function saveReplay(replay: Uint8Array, stem: string, words: Words): Promise<void> {
  if (await mayLeave(picturesInReplay(replay), "file", words)) download(`${stem}.replay`, replay);
}

export async function shareReplay(
  replay: Uint8Array,
  site: string,
  glass: Glass,
  phrasebook: Phrasebook,
): Promise<void> {
  const words = phrasebook.words();
  if (!(await mayLeave(picturesInReplay(replay), "link", words))) return;
  const link = linkToGame(site, recordingOf(replay).setup.game, writeReplayLink(replay));
  await passOn(link, glass, words);
}

export function linkToGame(site: string, game: string, fragment: string): string {
  const address = new URL(site, location.href);
  address.search = `?game=${game}`;
  address.hash = fragment;
  return address.href;
}

/**
 * Hands a link, with any text, to the share sheet, or else to the clipboard, or else shows it.
 * Beside one that may be cut short, it offers the game's replay as a file.
 */
export async function passOn(url: string, glass: Glass, common: Words, text = ""): Promise<void> {
  const words = common.from(WORDS);
  const whole = `${text}\n${url}`.trim();
  try {
    if (matchMedia("(pointer: coarse)").matches && navigator.share) {
      // Some programs take only one of a text and a link.
      await navigator.share(text ? { text: whole } : { url });
    } else {
      await navigator.clipboard.writeText(whole);
      glass.showNotice(...(text ? [...text.split("\n"), words("copied")] : [words("linkCopied")]));
    }
  } catch (error) {
    if ((error as Error).name === "AbortError") return;
    glass.showLink(words("copyLink"), whole.replaceAll("\n", " "));
  }
  const { length } = whole;
  if (length <= MOST_LINK_LETTERS) return;
  glass.addToNotice(words("longLink", { length }), {
    action: "keepReplay",
    label: words("saveFile"),
  });
}
