import { picturesInText } from "../../common/formats/picture.ts";
import { download } from "../kit/download.ts";
import type { Words } from "../kit/words.ts";
import { mayLeave } from "../replay/consent.ts";
import { writeBackup } from "../storage/backup.ts";
import { noteBackup } from "../storage/backup-history.ts";
import { type LibraryEntry, nameOf } from "../storage/library.ts";
import { gameOf } from "../storage/log.ts";
import { fetchReplay } from "../storage/replays.ts";
import type { Store } from "../storage/store.ts";

const LONGEST_STEM = 60;

export async function exportAll(store: Store, words: Words): Promise<void> {
  if (await offer("phosphor-arcade.json", await writeBackup(store), words)) noteBackup(store);
}

/** A replay goes as a replay, and anything else as a backup of that one thing, with its levels. */
export async function exportEntry(store: Store, entry: LibraryEntry, words: Words): Promise<void> {
  const { category, id, setup, score } = entry;
  const usual = [setup?.game ?? id.split(":")[0], category === "replay" ? score : category].join(
    "-",
  );
  const stem =
    entry.name
      ?.replace(/\.json$/, "")
      .replace(/[^\p{L}\p{N} _-]+/gu, "-")
      .slice(0, LONGEST_STEM) || usual;
  // A save's row on the score board goes with it.
  const names = entry.items ?? [nameOf(entry), ...(category === "save" ? [gameOf(id).name] : [])];
  if (category === "replay") await offer(`${stem}.replay`, await fetchReplay(store, id), words);
  else if (category === "damaged")
    await offer(`${stem}.txt`, new TextEncoder().encode(entry.text), words);
  else await offer(`${stem}.json`, await writeBackup(store, names), words);
}

/** Downloads it, unless it holds pictures that the player would rather keep. Returns whether it did. */
async function offer(name: string, bytes: Uint8Array, words: Words): Promise<boolean> {
  const isAgreed = await mayLeave(picturesInText(new TextDecoder().decode(bytes)), "file", words);
  if (isAgreed) download(name, bytes);
  return isAgreed;
}
