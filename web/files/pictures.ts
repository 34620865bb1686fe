// Pictures, which only a browser can read, go to the game that makes levels of them.

import { lazily } from "../../common/base/lazily.ts";
import { baseName } from "../../common/formats/file.ts";
import type { Brought } from "../kit/drop.ts";
import type { Phrasebook } from "../kit/words.ts";
import type { GameView } from "../play/view.ts";
import type { Share } from "./share.ts";

/** By their types alone, so that nothing is read. */
export function countPictures({ files }: Brought): number {
  return files.filter(({ blob }) => blob.type.startsWith("image/")).length;
}

export async function readPictures(
  { files }: Brought,
  view: GameView,
  phrasebook: Phrasebook,
): Promise<{ share: Share; skipped: string[] }> {
  const reader = await lazily("pictures", view.pictures as NonNullable<GameView["pictures"]>);
  const { levels, used, said } = await reader.read(files);
  const title = baseName(used[0].name) + (used.length > 1 ? "…" : "");
  return {
    share: { view, title, taken: { levels, lines: [phrasebook.say(said)] } },
    skipped: files.filter((file) => !used.includes(file)).map(({ name }) => name),
  };
}
