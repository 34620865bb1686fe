import { picturesInReplay } from "../../common/engine/replay/pictures.ts";
import { download } from "../kit/download.ts";
import type { Words } from "../kit/words.ts";
import { mayLeave } from "./consent.ts";

export async function saveReplay(replay: Uint8Array, stem: string, words: Words): Promise<void> {
  if (await mayLeave(picturesInReplay(replay), "file", words)) download(`${stem}.replay`, replay);
}
