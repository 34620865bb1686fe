// A stored replay is in two parts: what the library lists, and a tape with the rest of its bytes.

import * as v from "valibot";
import { fromBase64, isBase64, toBase64 } from "../../common/base/base64.ts";
import { damaged } from "../../common/engine/replay/faults.ts";
import { cutSetup, spliceSetup } from "../../common/engine/replay/file.ts";
import { withoutUnseenPictures } from "../../common/engine/replay/pictures.ts";
import { Count, collection, parseItem } from "./item.ts";
import { LIBRARY_FIELDS, type LibraryFields, pack, unpack } from "./levels.ts";
import { gameOf } from "./log.ts";
import type { Store } from "./store.ts";

export interface StoredReplay extends LibraryFields {
  score: number;
  /** The length of its tape. */
  size: number;
}

/** Both have the id of the logged game. */
export const replayOf = collection<StoredReplay>(
  "replay",
  2,
  v.looseObject({ ...LIBRARY_FIELDS, score: Count, size: Count }),
);
export const tapeOf = collection(
  "tape",
  1,
  v.object({ bytes: v.pipe(v.string(), v.check(isBase64)) }),
);

export function keepReplay(
  store: Store,
  id: string,
  replay: Uint8Array,
  about: Pick<StoredReplay, "score" | "date" | "levelsName" | "name">,
): void {
  const [json, rest] = cutSetup(replay);
  const setup = pack(store, JSON.parse(json));
  const bytes = toBase64(rest);
  store.write(tapeOf(id), { bytes });
  store.write(replayOf(id), { ...about, setup, size: bytes.length });
}

export function hasReplay(store: Store, id: string | undefined): id is string {
  const replay = id === undefined ? undefined : store.read(replayOf(id));
  return replay !== undefined && !replay.removed;
}

/** The bytes that were kept, but for pictures that the game never showed. It rejects if a part is missing. */
export async function fetchReplay(store: Store, id: string): Promise<Uint8Array> {
  const key = tapeOf(id);
  const tape = parseItem(key, await store.fetchText(key.name));
  const replay = store.read(replayOf(id));
  const setup = replay && unpack(store, replay.setup);
  if (!setup || tape.state !== "good") throw damaged("endsTooSoon");
  const bytes = spliceSetup(JSON.stringify(setup), fromBase64(tape.value.bytes) as Uint8Array);
  return withoutUnseenPictures(bytes, store.read(gameOf(id))?.level ?? Infinity);
}
