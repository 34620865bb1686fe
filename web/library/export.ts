import { download } from "../kit/download.ts";
import { writeBackup } from "../storage/backup.ts";
import { noteBackup } from "../storage/backup-history.ts";
import { type LibraryEntry, nameOf } from "../storage/library.ts";
import { gameOf } from "../storage/log.ts";
import { fetchReplay } from "../storage/replays.ts";
import type { Store } from "../storage/store.ts";

const LONGEST_STEM = 60;

export async function exportAll(store: Store): Promise<void> {
  download("phosphor-arcade.json", await writeBackup(store));
  noteBackup(store);
}

/** A replay goes as a replay, and anything else as a backup of that one thing, with its levels. */
export async function exportEntry(store: Store, entry: LibraryEntry): Promise<void> {
  const { category, id, setup, score } = entry;
  const usual = [setup?.game ?? id.split(":")[0], category === "replay" ? score : category].join(
    "-",
  );
  const stem =
    entry.name
      ?.replace(/\.json$/, "")
      .replace(/[^\p{L}\p{N} _-]+/gu, "-")
      .slice(0, LONGEST_STEM) || usual;
  if (category === "replay") return download(`${stem}.replay`, await fetchReplay(store, id));
  if (category === "damaged") return download(`${stem}.txt`, new TextEncoder().encode(entry.text));
  // A save's row on the score board goes with it.
  const names = entry.items ?? [nameOf(entry), ...(category === "save" ? [gameOf(id).name] : [])];
  download(`${stem}.json`, await writeBackup(store, names));
}
