// Puts a player's files in the store. All are read and checked before anything is written.

import { lazily } from "../../common/base/lazily.ts";
import type { Say } from "../../common/base/wording.ts";
import { fault } from "../../common/formats/faults.ts";
import { baseName, type NamedBytes } from "../../common/formats/file.ts";
import { checkAmount, checkSize } from "../../common/formats/limits.ts";
import { type Gathered, gather, isLevel } from "../../common/games/files.ts";
import type { Brought } from "../kit/drop.ts";
import type { Phrasebook, Words } from "../kit/words.ts";
import type { GameView, Intake } from "../play/view.ts";
import type { Programme } from "../storage/programme.ts";
import { keepBrought } from "../storage/set-keeping.ts";
import { chooseSet, chosenProgramme } from "../storage/sets.ts";
import type { Store } from "../storage/store.ts";

export interface Imported {
  /** The game that the files are for. */
  view: GameView;
  /** Whether they held levels, which are now the ones played. */
  levels: boolean;
  /** What to tell the player. */
  lines: string[];
}

export interface Read extends Gathered {
  /** What to call a set made of them. */
  title: string;
}

const MOST_NAMED = 6;

export async function bytesOf({ files, folder }: Brought): Promise<NamedBytes[]> {
  for (const { name, blob } of files) checkSize(name, blob.size);
  checkAmount(
    folder ?? fault("theFiles"),
    files.map(({ blob }) => blob.size),
  );
  return Promise.all(
    files.map(async ({ name, blob }) => ({
      name,
      bytes: new Uint8Array(await blob.arrayBuffer()),
    })),
  );
}

export function readFiles(files: NamedBytes[], folder: string | undefined, say: Say): Read {
  const gathered = gather(files, folder, say);
  const first =
    files.length === 1 ? files[0].name : (gathered.found.find(isLevel) ?? gathered.found[0]).file;
  return { ...gathered, title: folder ?? baseName(first) + (files.length > 1 ? "…" : "") };
}

/** Offers the files to each game that reads any. The one in hand, `current`, is preferred. */
export async function importFiles(
  read: Read,
  views: GameView[],
  { store, phrasebook }: { store: Store; phrasebook: Phrasebook },
  current?: Programme,
): Promise<Imported> {
  const readers = await Promise.all(views.map(({ files }) => files && lazily("files", files)));
  let stored = true;
  const shares = views.flatMap((view, at): Imported[] => {
    let levels = false;
    const intake: Intake = {
      found: read.found,
      title: read.title,
      store,
      words: phrasebook.words(view.words),
      explain: (error) => phrasebook.explain(error),
      programme: current?.game === view.name ? current : chosenProgramme(store, view),
      keepLevels(brought) {
        stored = chooseSet(store, view, keepBrought(store, view.name, read.title, brought));
        intake.programme = chosenProgramme(store, view);
        levels = true;
      },
    };
    const lines = readers[at]?.takeFiles(intake) ?? [];
    return lines.length > 0 ? [{ view, levels, lines }] : [];
  });
  const warning = (await store.settled()) && stored ? [] : [phrasebook.words()("notKept")];
  const remarks = remarksOn(read, phrasebook.words(), MOST_NAMED);
  const lines = [...shares.flatMap(({ lines }) => lines), ...warning, ...remarks];
  return { ...(shares.find(({ view }) => view.name === current?.game) ?? shares[0]), lines };
}

/** The warnings, and what was skipped. No more than `most` of each are given. */
export function remarksOn({ warnings, skipped }: Read, words: Words, most: number): string[] {
  const names = skipped.slice(0, most).map(baseName).join(", ");
  const more = skipped.length > most ? ` (+${skipped.length - most})` : "";
  return [...warnings.slice(0, most), ...(names && [words("skipped", { names: names + more })])];
}
