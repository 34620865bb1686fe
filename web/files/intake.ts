// What becomes of the files that a player brings: a replay is shown, and the rest are stored.

import { asArcadeError } from "../../common/base/errors.ts";
import { fetchBytes } from "../../common/base/fetch.ts";
import type { Wording } from "../../common/base/wording.ts";
import { isReplay } from "../../common/engine/replay/file.ts";
import { badFile, fault } from "../../common/formats/faults.ts";
import { checkSize } from "../../common/formats/limits.ts";
import { gather, levelsOf } from "../../common/games/files.ts";
import type { GameName } from "../../common/games/list.ts";
import type { Brought } from "../kit/drop.ts";
import type { Phrasebook } from "../kit/words.ts";
import { isLive } from "../play/machine.ts";
import type { Play } from "../play/play.ts";
import type { GameView } from "../play/view.ts";
import type { Fields } from "../storage/programme.ts";
import { levelFieldsOf } from "../storage/sets.ts";
import type { Store } from "../storage/store.ts";
import { takeBackup } from "./backup.ts";
import { bytesOf, type Imported, importFiles, readFiles } from "./import.ts";
import { importPictures, picturesIn } from "./pictures.ts";

export interface IntakeHost {
  store: Store;
  phrasebook: Phrasebook;
  views(): Promise<GameView[]>;
  watch(replay: Uint8Array): Promise<void>;
  /** Loads again, with the player's stored choice in place of the page's `overruled` options. */
  reload(game?: GameName, overruled?: readonly string[]): void;
}

/** Returns what to tell the player. */
export async function takeIn(brought: Brought, play: Play, host: IntakeHost): Promise<string[]> {
  const playing = (): boolean => isLive(play.state);
  const { store } = host;
  await store.open();
  const backup = await takeBackup(brought, store, host.phrasebook);
  if (backup) {
    if (!playing()) host.reload();
    return backup;
  }
  const imported = await importAny(brought, play, host);
  if (!imported) return [];
  const { view, lines, levels } = imported;
  if (levels) host.reload(view.name, ["levels", ...levelFieldsOf(view)]);
  else if (!playing()) host.reload(view.name);
  return lines;
}

/** Returns nothing for a replay, which is shown and not stored. */
async function importAny(
  brought: Brought,
  play: Play,
  host: IntakeHost,
): Promise<Imported | undefined> {
  const inHand = play.loaded?.view.pictures && play.loaded.view;
  const pictures = picturesIn(brought, inHand !== undefined);
  const files = pictures.length > 0 ? [] : await bytesOf(brought);
  if (files.length === 1 && isReplay(files[0].bytes)) {
    await host.watch(files[0].bytes);
    return undefined;
  }
  const views = await host.views();
  const taker = views.find((view) => view.pictures);
  if (taker && pictures.length > 0) return importPictures(pictures, taker, host);
  try {
    const read = readFiles(files, brought.folder, host.phrasebook.say);
    return await importFiles(read, views, host, play.loaded?.programme);
  } catch (error) {
    // It may be a picture under another name. If not, that is the complaint that this player needs.
    if (inHand && isForeign(error)) return importPictures(brought.files, inHand, host);
    throw error;
  }
}

/** Whether the complaint is that no game's reader knows the files. */
function isForeign(error: unknown): boolean {
  const { key } = (asArcadeError(error).wording?.values.cause ?? {}) as Partial<Wording>;
  return key === "notOurs" || key === "noneAmong";
}

/** The fields of a setup, from the file at a page's `levels` address. */
export async function fetchLevels(address: string, game: GameName): Promise<Fields> {
  const bytes = await fetchBytes(address, "load-failed", ({ headers }) =>
    checkSize(address, Number(headers.get("content-length"))),
  );
  const levels = levelsOf(gather([{ name: address, bytes }]).found, game);
  if (levels) return { ...levels };
  throw badFile(address, null, fault("noLevelsFor", { game }));
}
