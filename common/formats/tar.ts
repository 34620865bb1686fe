// Tar archives, in the formats that GNU tar and bsdtar write: v7, ustar, GNU and pax.
// `gather` is synchronous. Of the libraries tried, only modern-tar read them all, and it is not.

import { badFile, fault } from "./faults.ts";
import { type NamedBytes, startsWith } from "./file.ts";
import { decodeName } from "./text.ts";

const BLOCK = 512;

/** Where each field of a header starts and ends. */
const NAME = [0, 100] as const;
const SIZE = [124, 136] as const;
const CHECKSUM = [148, 156] as const;
const TYPE_AT = 156;
const LINK = [157, 257] as const;
const MAGIC_AT = 257;
const PREFIX = [345, 500] as const;
/** In a GNU sparse file's header, and in each block after it: whether its map goes on. */
const MAP_GOES_ON_AT = { header: 482, block: 504 };

/** A link may lead to another, and a ring of them to nothing. */
const MOST_HOPS = 8;

/** What an extra header says of the entry after it, under pax's names. */
type Overrides = Partial<Record<"path" | "linkpath" | "size" | "GNU.sparse.name", string>>;

/** A file, or a link to the path of another. */
type Entry = { bytes: Uint8Array } | { target: string };

/** The oldest tars have no magic word, and are known by their checksum. */
export function isTar(bytes: Uint8Array): boolean {
  return startsWith(bytes, "ustar", MAGIC_AT) || isHeader(bytes.subarray(0, BLOCK));
}

/** The files that unpacking it would leave. A link counts as the file that it leads to. */
export function readTar(bytes: Uint8Array, file: string): NamedBytes[] {
  const entries = entriesOf(bytes);
  if (!entries) throw badFile(file, null, fault("archiveDamaged"));
  return [...entries].map(([name, first]) => {
    let entry: Entry | undefined = first;
    for (let hops = 0; entry && "target" in entry && hops < MOST_HOPS; hops++) {
      entry = entries.get(entry.target);
    }
    // One that leads out of the archive is marked as `ls -F` does, so no reader claims its name.
    if (!entry || "target" in entry) return { name: `${name}@`, bytes: new Uint8Array() };
    return { name, bytes: entry.bytes };
  });
}

/** By path, so that one which was added again replaces the first. Damage gives `undefined`. */
function entriesOf(bytes: Uint8Array): Map<string, Entry> | undefined {
  const entries = new Map<string, Entry>();
  let overrides: Overrides = {};
  for (let at = 0; at + BLOCK <= bytes.length; ) {
    const header = bytes.subarray(at, at + BLOCK);
    if (header.every((byte) => byte === 0)) return entries;
    if (!isHeader(header)) return undefined;
    const type = textIn(header.subarray(TYPE_AT, TYPE_AT + 1)) || "0";
    at += BLOCK;
    for (let more = type === "S" && header[MAP_GOES_ON_AT.header]; more; at += BLOCK) {
      more = bytes[at + MAP_GOES_ON_AT.block];
    }
    const size = Number(overrides.size ?? octalIn(header, SIZE));
    if (!Number.isInteger(size) || size < 0) return undefined;
    const body = bytes.subarray(at, at + size);
    at += Math.ceil(size / BLOCK) * BLOCK;

    if (type === "L") overrides.path = textIn(body);
    else if (type === "K") overrides.linkpath = textIn(body);
    else if (type === "x") Object.assign(overrides, paxRecordsIn(body));
    else {
      const path = overrides["GNU.sparse.name"] ?? overrides.path ?? pathIn(header);
      const link = overrides.linkpath ?? textIn(header.subarray(...LINK));
      // A file with holes is nothing of ours, and is only listed.
      const isSparse = type === "S" || "GNU.sparse.name" in overrides;
      const add = (entry: Entry): void => void entries.set(normalised(path), entry);
      if (isSparse) add({ bytes: new Uint8Array() });
      else if (type === "1") add({ target: normalised(link) });
      else if (type === "2") add({ target: normalised(`${path}/../${link}`) });
      else if ("07".includes(type) && !path.endsWith("/")) add({ bytes: body });
      overrides = {};
    }
  }
  // A whole archive ends with an empty block.
  return undefined;
}

/** The checksum is the sum of the header's bytes, with spaces in place of itself. */
function isHeader(header: Uint8Array): boolean {
  const isChecksum = (at: number): boolean => at >= CHECKSUM[0] && at < CHECKSUM[1];
  const sum = header.reduce((total, byte, at) => total + (isChecksum(at) ? 0x20 : byte), 0);
  return header.length === BLOCK && sum === octalIn(header, CHECKSUM);
}

function pathIn(header: Uint8Array): string {
  const name = textIn(header.subarray(...NAME));
  // GNU's own format, whose magic ends in a space, keeps dates there.
  const prefix = startsWith(header, "ustar\0", MAGIC_AT) && textIn(header.subarray(...PREFIX));
  return prefix ? `${prefix}/${name}` : name;
}

/** Each is "LENGTH KEY=VALUE\n". The length is in bytes, and counts itself. */
function paxRecordsIn(body: Uint8Array): Overrides {
  const records = new Map<string, string>();
  for (let at = 0; at < body.length; ) {
    const length = Number.parseInt(textIn(body.subarray(at, at + 20)), 10);
    if (!(length > 0)) break;
    const [, key, value] =
      /^\d+ ([^=]+)=(.*)\n$/s.exec(textIn(body.subarray(at, at + length))) ?? [];
    if (value) records.set(key, value);
    at += length;
  }
  return Object.fromEntries(records);
}

function normalised(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts.join("/");
}

function octalIn(header: Uint8Array, field: readonly [number, number]): number {
  return Number(`0o${textIn(header.subarray(...field)).trim() || 0}`);
}

function textIn(bytes: Uint8Array): string {
  const end = bytes.indexOf(0);
  return decodeName(end < 0 ? bytes : bytes.subarray(0, end));
}
