// Items of the device as one file.

import * as v from "valibot";
import { ArcadeError } from "../../common/base/errors.ts";
import { about, badFile, fault, tooLarge } from "../../common/formats/faults.ts";
import { MEGABYTE } from "../../common/formats/limits.ts";
import { anyDraftOf } from "./drafts.ts";
import { Count } from "./item.ts";
import { referencesIn } from "./references.ts";
import type { Store } from "./store.ts";

const FORMAT = "phosphor-arcade-backup";
const VERSION = 2;
/** Browsers hold no text of much more than twice this. It is over a thousand hours of play. */
const MOST_BYTES = 256 * MEGABYTE;
const SNIFFED_BYTES = 80;

const Backup = v.object({
  format: v.literal(FORMAT),
  version: v.picklist([1, VERSION]),
  items: v.record(
    v.pipe(v.string(), v.regex(/^[\w:.+-]{1,200}$/)),
    v.looseObject({ version: v.pipe(Count, v.minValue(1)) }),
  ),
});

export type Backup = Omit<v.InferOutput<typeof Backup>, "format">;
export type Items = Backup["items"];
export type Item = Items[string];

/** All that a player has. A draft that nobody has drawn on stays behind. */
export function everything(store: Store): string[] {
  const { local, database } = store.area;
  const names = new Set([...local.names(), ...database.names()]);
  const isWanted = (name: string): boolean =>
    !/^(pending|levels|tape):|:damaged$/.test(name) &&
    !(name.startsWith("draft:") && store.read(anyDraftOf(name.slice(6)))?.untouched);
  return [...names].filter(isWanted).sort();
}

/** The items of these names, with the levels and tapes that they need. */
export async function writeBackup(store: Store, names = everything(store)): Promise<Uint8Array> {
  const texts = new Map<string, string | undefined>();
  for (const name of names) {
    const text = store.text(name);
    for (const levels of referencesIn(text)) texts.set(levels, store.text(levels));
    texts.set(name, text);
  }
  const tapes = names.flatMap((name) =>
    name.startsWith("replay:") ? `tape:${name.slice(7)}` : [],
  );
  await Promise.all(tapes.map(async (it) => texts.set(it, await store.area.database.fetch(it))));
  const items = [...texts].filter(isItem).map(([name, text]) => `${JSON.stringify(name)}:${text}`);
  const json = `{"format":"${FORMAT}","version":${VERSION},"items":{${items.join(",")}}}`;
  const bytes = new TextEncoder().encode(json);
  checkBackupSize(`${FORMAT}.json`, bytes.length);
  return bytes;
}

export async function isBackup(file: Blob): Promise<boolean> {
  return (await file.slice(0, SNIFFED_BYTES).text()).includes(`"${FORMAT}"`);
}

export function checkBackupSize(file: string, bytes: number): void {
  if (bytes <= MOST_BYTES) return;
  throw tooLarge(file, fault("tooLarge", { megabytes: MOST_BYTES / MEGABYTE }));
}

export function readBackup(bytes: Uint8Array, file: string): Backup {
  checkBackupSize(file, bytes.length);
  let data: { version?: unknown };
  try {
    data = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw badFile(file, null, fault("backupCut"));
  }
  if (Number(data?.version) > VERSION) {
    throw new ArcadeError("newer-version", about(file, null, fault("backupNewer")));
  }
  const result = v.safeParse(Backup, data, { abortEarly: true });
  if (result.success) return result.output;
  throw badFile(file, v.getDotPath(result.issues[0])?.slice(0, 80) ?? null, fault("backupDamaged"));
}

/** One damaged item on the device must not make the whole file one that is refused. */
function isItem([name, text = ""]: [string, string | undefined]): boolean {
  try {
    return v.is(Backup.entries.items, { [name]: JSON.parse(text) });
  } catch {
    return false;
  }
}
