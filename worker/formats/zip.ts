// Zip archives. fflate inflates. The directory is read here, because fflate's own reader trusts
// the sizes that an archive claims and checks no CRC.

import { Inflate, zipSync } from "fflate";
import type { NamedBytes } from "./cpm.ts";
import { checkAmount, checkSize, MOST_FILES, tooMany } from "./limits.ts";
import { badFile, checkBytes, decodeName, startsWith } from "./text.ts";

const END_BYTES = 22;
const ENTRY_BYTES = 46;
const LOCAL_BYTES = 30;
const STORED = 0;
const DEFLATED = 8;
/** Deflate can grow a slice a thousandfold, so it is fed in slices this small. */
const SLICE_BYTES = 4096;
/** No block takes this much and gives nothing, so the stream has ended and the rest is junk. */
const MOST_BARREN_BYTES = 80 * 1024;

interface Entry {
  name: string;
  method: number;
  encrypted: boolean;
  crc: number;
  size: number;
  packed: Uint8Array;
}

export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, "PK\x03\x04") || startsWith(bytes, "PK\x05\x06");
}

export function readZip(bytes: Uint8Array, file = "the archive"): NamedBytes[] {
  const entries = entriesOf(checkBytes(file, bytes), file);
  for (const { name, size } of entries) checkSize(`${file}, ${name}`, size);
  checkAmount(
    file,
    entries.map(({ size }) => size),
  );
  return entries.map((entry) => ({ name: entry.name, bytes: unpack(entry, file) }));
}

export function writeZip(files: readonly NamedBytes[]): Uint8Array {
  return zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])));
}

function entriesOf(bytes: Uint8Array, file: string): Entry[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const expect = (magic: string, at: number, length: number): void => {
    if (at >= 0 && at + length <= bytes.length && startsWith(bytes, magic, at)) return;
    throw badFile(file, null, "the zip is truncated or damaged");
  };
  // A comment of up to 64 KB may follow the end record.
  let end = bytes.length - END_BYTES;
  const earliest = Math.max(end - 0xffff, 0);
  while (end > earliest && !(bytes[end] === 0x50 && startsWith(bytes, "PK\x05\x06", end))) end--;
  expect("PK\x05\x06", end, END_BYTES);

  const entries: Entry[] = [];
  for (let left = short(end + 10), at = long(end + 16); left > 0; left--) {
    expect("PK\x01\x02", at, ENTRY_BYTES);
    const name = decodeName(bytes.subarray(at + ENTRY_BYTES, at + ENTRY_BYTES + short(at + 28)));
    const local = long(at + 42);
    expect("PK\x03\x04", local, LOCAL_BYTES);
    const start = local + LOCAL_BYTES + short(local + 26) + short(local + 28);
    const packed = bytes.subarray(start, start + long(at + 20));
    const facts = { method: short(at + 10), encrypted: (short(at + 8) & 1) !== 0 };
    const entry = { name, ...facts, crc: long(at + 16), size: long(at + 24), packed };
    if (!name.endsWith("/") && entries.push(entry) > MOST_FILES) throw tooMany(file);
    at += ENTRY_BYTES + short(at + 28) + short(at + 30) + short(at + 32);
  }
  // Entries that overlap would be inflated many times over.
  const packedBytes = entries.reduce((sum, { packed }) => sum + packed.length, 0);
  if (packedBytes > bytes.length) throw badFile(file, null, "its files overlap");
  return entries;
}

function unpack({ name, method, encrypted, crc, size, packed }: Entry, file: string): Uint8Array {
  if (encrypted) throw badFile(file, name, "it needs a password");
  if (method !== STORED && method !== DEFLATED) {
    throw badFile(file, name, `it is packed by method ${method}; zip it again with deflate`);
  }
  const bytes = method === STORED ? packed : inflateAtMost(packed, size);
  if (bytes?.length === size && crc32(bytes) === crc) return bytes;
  throw badFile(file, name, "it is damaged");
}

/** Returns `undefined` for data that is damaged, or that comes to more than `most` bytes. */
export function inflateAtMost(packed: Uint8Array, most: number): Uint8Array | undefined {
  const bytes = new Uint8Array(most);
  let length = 0;
  let barren = 0;
  const inflater = new Inflate((chunk) => {
    bytes.set(chunk, length);
    length += chunk.length;
    if (chunk.length > 0) barren = 0;
  });
  try {
    // fflate would copy all the junk again for each slice of it.
    for (let at = 0; at < packed.length && barren < MOST_BARREN_BYTES; at += SLICE_BYTES) {
      barren += SLICE_BYTES;
      inflater.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    }
    return bytes.subarray(0, length);
  } catch {
    return undefined;
  }
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 0xff] ^ (crc >>> 8);
  return ~crc >>> 0;
}
