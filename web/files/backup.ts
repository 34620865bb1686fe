import type { Brought } from "../kit/drop.ts";
import type { Phrasebook } from "../kit/words.ts";
import { Describer, dotted } from "../library/describe.ts";
import type { GameView } from "../play/view.ts";
import { checkBackupSize, isBackup, readAfresh, readBackup } from "../storage/backup.ts";
import { gameOf } from "../storage/log.ts";
import { type Merged, mergeBackup } from "../storage/merge.ts";
import { replayOf } from "../storage/replays.ts";
import type { Store } from "../storage/store.ts";
import { settleWelcome } from "../storage/welcome.ts";
import { WORDS } from "./words.ts";

export interface IntakeHost {
  store: Store;
  phrasebook: Phrasebook;
  views(): Promise<GameView[]>;
}

const MOST_TABLES_NAMED = 3;

/** If all that was brought is backups, merges them and returns what to tell the player. */
export async function takeBackup(
  { files }: Brought,
  host: IntakeHost,
): Promise<string[] | undefined> {
  const { store, phrasebook } = host;
  const sniffed = await Promise.all(files.map(({ blob }) => isBackup(blob)));
  if (files.length === 0 || sniffed.includes(false)) return undefined;
  checkBackupSize(
    files[0].name,
    files.reduce((sum, { blob }) => sum + blob.size, 0),
  );
  const backups = await Promise.all(
    files.map(async ({ name, blob }) => readBackup(new Uint8Array(await blob.arrayBuffer()), name)),
  );
  const [views] = await Promise.all([host.views(), readAfresh(store)]);
  for (const view of views) settleWelcome(store, view);
  const merges: Merged[] = [];
  for (const [at, backup] of backups.entries()) {
    merges.push(await mergeBackup(store, backup, files[at].name));
  }
  const added = merges.flatMap((merged) => merged.added);
  const skipped = merges.reduce((sum, merged) => sum + merged.skipped, 0);
  const words = phrasebook.words(WORDS);
  const tables = tablesOf(added, views, host).slice(0, MOST_TABLES_NAMED);
  return [
    added.length > 0 ? words("readBackup", { count: added.length }) : words("nothingNew"),
    ...(tables.length > 0 ? [words("scoresWent", { terms: tables.join("; ") })] : []),
    ...(skipped > 0 ? [words("skippedInBackup", { count: skipped })] : []),
    ...(merges.every(({ stored }) => stored) ? [] : [words("notKept")]),
  ];
}

/** Describes the score tables of the games among these items, where a game has more than one. */
function tablesOf(names: string[], views: GameView[], { store, phrasebook }: IntakeHost): string[] {
  const describer = new Describer(store, phrasebook);
  const tables = new Map<string, string>();
  for (const name of names.filter((it) => it.startsWith(gameOf("").name))) {
    const id = name.slice(gameOf("").name.length);
    // A table's name is a digest. It is the replay that says what was played.
    const [game, replay] = [store.read(gameOf(id)), store.read(replayOf(id))];
    const view = views.find(({ name, terms }) => terms && name === replay?.setup.game);
    if (!game || !replay || !view || game.facts?.challenge || tables.has(game.table)) continue;
    const title = phrasebook.words(view.words)(view.captions.name);
    tables.set(game.table, dotted(title, describer.terms(view, replay)));
  }
  return [...new Set(tables.values())];
}
