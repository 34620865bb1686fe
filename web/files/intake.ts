// What becomes of the files that a player brings: a replay is shown, and the rest are stored.

import { lazily } from "../../common/base/lazily.ts";
import { isReplay } from "../../common/engine/replay/file.ts";
import { badFile, fault } from "../../common/formats/faults.ts";
import { checkSize } from "../../common/formats/limits.ts";
import type { Brought } from "../kit/drop.ts";
import { isLive } from "../play/machine.ts";
import { chosenLevels, type NextGame } from "../play/next-game.ts";
import type { Play } from "../play/play.ts";
import { openStore } from "../storage/open.ts";
import { type IntakeHost, takeBackup } from "./backup.ts";
import { keepTaken } from "./keep.ts";

export type LoadReaders = () => Promise<typeof import("./readers.ts")>;

export interface FilesHost extends IntakeHost {
  readers?: LoadReaders;
}

export interface Outcome {
  /** What to tell the player. */
  lines: string[];
  /** A replay to show. It is not verified yet. */
  replay?: Uint8Array;
  /** Absent if the game on the tube goes on undisturbed. */
  next?: NextGame;
}

export async function takeIn(brought: Brought, play: Play, host: FilesHost): Promise<Outcome> {
  const { store, phrasebook } = host;
  const unlessPlaying = (next: NextGame): NextGame | undefined =>
    isLive(play.state) ? undefined : next;
  await openStore(store);
  const backup = await takeBackup(brought, host);
  if (backup) return { lines: backup, next: unlessPlaying({}) };

  const replay = await replayIn(brought);
  if (replay) return { lines: [], replay };

  if (!host.readers)
    throw badFile(brought.files[0]?.name ?? fault("theFiles"), null, fault("onlyReplays"));
  const { readContents } = await lazily("files", host.readers);
  const { shares, remarks } = await readContents(brought, play.loaded, host);
  const lines = shares.flatMap((share) => keepTaken(store, phrasebook, share));
  const warning = (await store.settled()) ? [] : [phrasebook.words()("notKept")];
  const { view, taken } = shares.find(({ view }) => view === play.loaded?.view) ?? shares[0];
  return {
    lines: [...lines, ...warning, ...remarks],
    next: taken.levels ? chosenLevels(view) : unlessPlaying({ game: view.name }),
  };
}

async function replayIn({ files }: Brought): Promise<Uint8Array | undefined> {
  if (files.length !== 1) return undefined;
  const [{ name, blob }] = files;
  if (!isReplay(new Uint8Array(await blob.slice(0, 4).arrayBuffer()))) return undefined;
  checkSize(name, blob.size);
  return new Uint8Array(await blob.arrayBuffer());
}
