// Reads the files of our games: levels, pictures, saves and scores. The bare case has none of this.

import { asArcadeError } from "../../common/base/errors.ts";
import { fetchBytes } from "../../common/base/fetch.ts";
import type { Wording } from "../../common/base/wording.ts";
import { badFile, fault } from "../../common/formats/faults.ts";
import { checkSize } from "../../common/formats/limits.ts";
import { gather, levelsOf } from "../../common/games/files.ts";
import type { GameName } from "../../common/games/list.ts";
import type { Brought } from "../kit/drop.ts";
import type { Loaded } from "../play/load.ts";
import type { GameView } from "../play/view.ts";
import type { Fields } from "../storage/config.ts";
import { chosenConfig } from "../storage/sets.ts";
import type { IntakeHost } from "./backup.ts";
import { bytesOf, readFiles, remarksOn, shareOut } from "./import.ts";
import { countPictures, readPictures } from "./pictures.ts";

import type { Contents } from "./share.ts";

const MOST_NAMED = 6;

export async function readContents(
  brought: Brought,
  inHand: Loaded | undefined,
  { store, phrasebook, views: loadViews }: IntakeHost,
): Promise<Contents> {
  const wantsPictures = inHand?.view.pictures !== undefined;
  const pictures = countPictures(brought);
  const asPictures = async (): Promise<Contents> => {
    const taker = (await loadViews()).find((view) => view.pictures) as GameView;
    const { share, skipped } = await readPictures(brought, taker, phrasebook);
    const remarks = remarksOn({ skipped, warnings: [] }, phrasebook.words(), MOST_NAMED);
    return { shares: [share], remarks };
  };
  // A picture beside another game's files is likely a screenshot, so then it is not taken.
  if (pictures > 0 && (wantsPictures || pictures === brought.files.length)) return asPictures();
  const files = await bytesOf(brought);
  const views = await loadViews();
  try {
    const read = readFiles(files, brought.folder, phrasebook.say);
    const shares = await shareOut(read, views, phrasebook, (view) =>
      view === inHand?.view ? inHand.config : chosenConfig(store, view),
    );
    return { shares, remarks: remarksOn(read, phrasebook.words(), MOST_NAMED) };
  } catch (error) {
    // A picture may have any name, or have been chosen along with a file that is nobody's.
    const mayBePictures = wantsPictures || (pictures > 0 && brought.folder === undefined);
    if (mayBePictures && isForeign(error)) return asPictures();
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
