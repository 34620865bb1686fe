// What becomes of the files that a player brings: a replay is shown, and the rest are stored.

import type { GameName } from "../../worker/common.ts";
import { isReplay } from "../../worker/engine/replay/file.ts";
import { ArcadeError, messageOf } from "../../worker/errors.ts";
import type { NamedBytes } from "../../worker/formats/cpm.ts";
import { gather } from "../../worker/formats/gather.ts";
import { boardsOf, only, stagesOf } from "../../worker/formats/sets.ts";
import { badFile, checkSize } from "../../worker/formats/text.ts";
import type { Cabinet } from "../runtime/cabinet.ts";
import type { Fields } from "../runtime/programme.ts";
import { isBackup, mergeBackup, readBackup } from "../storage/backup.ts";
import { LEVEL_FIELDS } from "../storage/sets.ts";
import type { Brought } from "./drop.ts";
import { importFiles, readBrought } from "./import.ts";

/** Returns what to tell the player. */
export async function takeIn(brought: Brought, cabinet: Cabinet): Promise<string[]> {
  const { store, words } = cabinet.wiring;
  const [{ name, blob } = { name: "", blob: new Blob() }] = brought.files;
  checkSize(name, blob.size);
  const sole = brought.files.length === 1 ? new Uint8Array(await blob.arrayBuffer()) : undefined;
  const playing = (): boolean => cabinet.director?.match?.live === true;
  if (sole && isReplay(sole)) {
    await cabinet.watch(sole);
    return [];
  }
  if (sole && isBackup(sole)) {
    const items = readBackup(sole, name);
    const stored = mergeBackup(store, items);
    if (!playing()) cabinet.owner.reload();
    return [
      words("readBackup", { count: Object.keys(items).length }),
      ...(stored ? [] : [words("notKept")]),
    ];
  }
  const read = await readBrought(brought);
  const { game, lines, levels } = importFiles(
    read,
    store,
    words,
    cabinet.director?.loaded.programme,
  );
  if (levels || !playing()) cabinet.owner.reload(game, levels ? LEVEL_FIELDS : []);
  return lines;
}

/** The fields of a setup, from the file at a page's `levels` address. */
export async function fetchLevels(address: string, game: GameName): Promise<Fields> {
  const { found } = gather([await fetchFile(address)]);
  const [stages, boards] = [stagesOf(found), boardsOf(found)];
  if (game === "blockbuster" && stages.length > 0) return { stages };
  if (game === "bouscule" && boards.length > 0)
    return { boards, patterns: only(found, "patterns")[0]?.patterns };
  throw badFile(address, null, `it has no levels for ${game}`);
}

async function fetchFile(name: string): Promise<NamedBytes> {
  try {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`status ${response.status}`);
    checkSize(name, Number(response.headers.get("content-length")));
    return { name, bytes: new Uint8Array(await response.arrayBuffer()) };
  } catch (cause) {
    if (cause instanceof ArcadeError) throw cause;
    throw new ArcadeError("load-failed", `could not fetch ${name}: ${messageOf(cause)}`, { cause });
  }
}
