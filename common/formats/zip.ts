// Zip archives, by fflate. It has no limits and checks no CRC, so those are added here.

import { type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import { ArcadeError } from "../base/errors.ts";
import { badFile, fault } from "./faults.ts";
import { type NamedBytes, startsWith } from "./file.ts";
import { crc32, viewOf } from "./inflate.ts";
import { checkAmount, checkBytes, checkSize } from "./limits.ts";
import { decodeName } from "./text.ts";

/** Stored, and deflated. */
const METHODS = [0, 8];
/** Where the first file's header says that it is encrypted. */
const FLAGS_AT = 6;
/** An entry of the directory starts with this word, and has its file's CRC this far on. */
const ENTRY_MARK = 0x02014b50;
const CRC_AT = 16;

export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, "PK\x03\x04") || startsWith(bytes, "PK\x05\x06");
}

export function readZip(given: Uint8Array, file = "the archive"): NamedBytes[] {
  const bytes = checkBytes(file, given);
  checkEntries(bytes, file);
  const files = Object.entries(unzip(bytes, file, ({ name }) => !name.endsWith("/")));
  const listed = crcsIn(bytes);
  return files.map(([name, content]) => {
    if (!listed.has(crc32(content))) throw damagedEntry(bytes, file, name);
    return { name, bytes: content };
  });
}

export function writeZip(files: readonly NamedBytes[]): Uint8Array {
  return zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])));
}

/** Holds the directory to the limits, before anything is inflated. */
function checkEntries(bytes: Uint8Array, file: string): void {
  const sizes: number[] = [];
  let packedBytes = 0;
  unzip(bytes, file, ({ name, compression, size, originalSize }) => {
    if (name.endsWith("/")) return false;
    const unpacked = compression === 0 ? size : originalSize;
    checkSize(`${file}, ${name}`, unpacked);
    sizes.push(unpacked);
    checkAmount(file, sizes);
    packedBytes += size;
    // Entries that overlap would be inflated many times over.
    if (packedBytes > bytes.length) throw badFile(file, null, fault("entriesOverlap"));
    if (METHODS.includes(compression)) return false;
    throw damagedEntry(bytes, file, name, fault("packingMethod", { method: compression }));
  });
}

function unzip(
  bytes: Uint8Array,
  file: string,
  wanted: (entry: UnzipFileInfo) => boolean,
): Record<string, Uint8Array> {
  let inflating: string | undefined;
  const filter = (entry: UnzipFileInfo): boolean => {
    inflating = wanted(entry) ? entry.name : undefined;
    return inflating !== undefined;
  };
  try {
    return unzipSync(bytes, { filter, filenameDecoder: decodeName });
  } catch (error) {
    if (error instanceof ArcadeError) throw error;
    if (inflating !== undefined) throw damagedEntry(bytes, file, inflating);
    throw badFile(file, null, fault("zipDamaged"));
  }
}

function damagedEntry(
  bytes: Uint8Array,
  file: string,
  name: string,
  cause = fault("entryDamaged"),
): ArcadeError {
  return badFile(file, name, bytes[FLAGS_AT] & 1 ? fault("password") : cause);
}

function crcsIn(bytes: Uint8Array): Set<number> {
  const view = viewOf(bytes);
  const crcs = new Set<number>();
  for (let at = 0; at + CRC_AT + 4 <= bytes.length; at++) {
    if (view.getUint32(at, true) === ENTRY_MARK) crcs.add(view.getUint32(at + CRC_AT, true));
  }
  return crcs;
}
