// Items of the device as one file.

import * as v from "valibot";
import { ArcadeError } from "../../common/base/errors.ts";
import { about, badFile, fault, tooLarge } from "../../common/formats/faults.ts";
import { MEGABYTE } from "../../common/formats/limits.ts";
import { asDamaged } from "./damaged.ts";
import { anyDraftOf } from "./drafts.ts";
import { Count, levelsNamedIn } from "./item.ts";
import type { Store } from "./store.ts";

const FORMAT = "phosphor-arcade-backup";
const VERSION = 2;
/** Browsers hold no text of much more than twice this. It is over a thousand hours of play. */
const MOST_BYTES = 256 * MEGABYTE;
const SNIFFED_BYTES = 80;
/** These say how things stand on one device, or go along only with what needs them. */
const NOT_BY_THEMSELVES = /^((levels|tape|imported|request):|exported$)/;

const Backup = v.object({
  format: v.literal(FORMAT),
  version: v.picklist([1, VERSION]),
  items: v.record(
    v.pipe(v.string(), v.regex(/^[\w:.+@-]{1,200}$/)),
    v.looseObject({ version: v.pipe(Count, v.minValue(1)) }),
  ),
});

export type Backup = Omit<v.InferOutput<typeof Backup>, "format">;
export type Items = Backup["items"];
export type Item = Items[string];

/** A store that cannot be read must not pass for an empty one, in a backup or a merge. */
export async function readAfresh(store: Store): Promise<void> {
  if (!(await store.refresh())) throw new ArcadeError("cannot-save", fault("storeUnreadable"));
}

/** The items of these names, or else all, with the levels and tapes that they need. */
export async function writeBackup(store: Store, only?: string[]): Promise<Uint8Array> {
  await readAfresh(store);
  const names = only ?? everything(store);
  const texts = new Map<string, string | undefined>();
  for (const name of names) {
    const text = store.text(name);
    for (const levels of levelsNamedIn(text)) texts.set(levels, store.text(levels));
    texts.set(name, text);
  }
  const tapes = names.flatMap((name) =>
    name.startsWith("replay:") ? `tape:${name.slice(7)}` : [],
  );
  await Promise.all(tapes.map(async (it) => texts.set(it, await store.fetchText(it))));
  const items = [...texts].flatMap(([name, text]) => (text ? entryOf(name, text) : []));
  const json = `{"format":"${FORMAT}","version":${VERSION},"items":{${items.join(",")}}}`;
  const bytes = new TextEncoder().encode(json);
  checkBackupSize(`${FORMAT}.json`, bytes.length);
  return bytes;
}

/** A program that has tidied the JSON may have put its `format` anywhere. */
export async function isBackup(file: Blob): Promise<boolean> {
  const start = await file.slice(0, SNIFFED_BYTES).text();
  if (start.includes(`"${FORMAT}"`)) return true;
  if (!/^\s*\{\s*"(items|version)"/.test(start)) return false;
  return file.size > MOST_BYTES || (await file.text()).includes(`"${FORMAT}"`);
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

/** A draft that nobody has drawn on stays behind. */
function everything(store: Store): string[] {
  const isUntouched = (name: string): boolean | undefined =>
    name.startsWith("draft:") && store.read(anyDraftOf(name.slice(6)))?.untouched;
  // Reading may set a damaged draft aside, under a name that must be in the list.
  const untouched = new Set(store.list().filter(isUntouched));
  return store.list().filter((name) => !NOT_BY_THEMSELVES.test(name) && !untouched.has(name));
}

/** A damaged item goes as one that is set aside, or the whole file would be refused. */
function entryOf(name: string, text: string): string {
  if (isItem(name, text)) return `${JSON.stringify(name)}:${text}`;
  const [key, item] = asDamaged(name, text);
  return `${JSON.stringify(key.name)}:${JSON.stringify({ version: key.version, ...item })}`;
}

function isItem(name: string, text: string): boolean {
  try {
    return v.is(Backup.entries.items, { [name]: JSON.parse(text) });
  } catch {
    return false;
  }
}
