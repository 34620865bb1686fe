// Reads and checks a player's files, and sorts them by game. Nothing here writes to the device.

import { lazily } from "../../common/base/lazily.ts";
import type { Say } from "../../common/base/wording.ts";
import { fault } from "../../common/formats/faults.ts";
import { baseName, type NamedBytes } from "../../common/formats/file.ts";
import { checkAmount, checkSize } from "../../common/formats/limits.ts";
import { type Gathered, gather, isLevel } from "../../common/games/files.ts";
import type { Brought } from "../kit/drop.ts";
import type { Phrasebook, Words } from "../kit/words.ts";
import type { GameView } from "../play/view.ts";
import type { GameConfig } from "../storage/config.ts";
import type { Share } from "./share.ts";

export interface Read extends Gathered {
  /** What to call a set made of them. */
  title: string;
}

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

/** Offers the files to each game that reads any. `configOf` says what a game is played with. */
export async function shareOut(
  { found, title }: Read,
  views: readonly GameView[],
  phrasebook: Phrasebook,
  configOf: (view: GameView) => GameConfig,
): Promise<Share[]> {
  const readers = await Promise.all(views.map(({ files }) => files && lazily("files", files)));
  return views.flatMap((view, at) => {
    const taken = readers[at]?.takeFiles({
      found,
      title,
      words: phrasebook.words(view.words),
      explain: (error) => phrasebook.explain(error),
      config: configOf(view),
    });
    return taken?.lines.length ? [{ view, title, taken }] : [];
  });
}

/** The warnings, and what was skipped. No more than `most` of each are given. */
export function remarksOn(
  { warnings, skipped }: Omit<Gathered, "found">,
  words: Words,
  most: number,
): string[] {
  const names = skipped.slice(0, most).map(baseName).join(", ");
  const more = skipped.length > most ? ` (+${skipped.length - most})` : "";
  return [...warnings.slice(0, most), ...(names && [words("skipped", { names: names + more })])];
}
