// Pictures, which only a browser can read, go to the game that makes levels of them.

import { lazily } from "../../common/base/lazily.ts";
import { baseName } from "../../common/formats/file.ts";
import type { Brought } from "../kit/drop.ts";
import type { Phrasebook } from "../kit/words.ts";
import type { GameView } from "../play/view.ts";
import type { Share } from "./import.ts";

/** A picture beside another game's files is likely a screenshot, so then it is not taken. */
export function picturesIn({ files }: Brought, isWanted: boolean): Brought["files"] {
  const pictures = files.filter(({ blob }) => blob.type.startsWith("image/"));
  return isWanted || pictures.length === files.length ? pictures : [];
}

export async function readPictures(
  files: Brought["files"],
  view: GameView,
  phrasebook: Phrasebook,
): Promise<Share> {
  const reader = await lazily("pictures", view.pictures as NonNullable<GameView["pictures"]>);
  const { levels, said } = await reader.read(files);
  const title = baseName(files[0].name) + (files.length > 1 ? "…" : "");
  return { view, title, taken: { levels, lines: [phrasebook.say(said)] } };
}
