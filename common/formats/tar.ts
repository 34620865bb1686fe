// Tar archives, plain or gzipped, and single gzipped files.

import { Gunzip } from "fflate";
import { parseTar } from "nanotar";
import { badFile, fault } from "./faults.ts";
import { baseName, type NamedBytes, startsWith } from "./file.ts";
import { crc32, inflateUpTo, viewOf } from "./inflate.ts";
import { checkAmount, checkSize, MOST_BYTES_IN_ALL } from "./limits.ts";

/** A gzip file ends with the CRC of its content, and then the length. */
const TRAILER_BYTES = 8;
/** Where the first header has its mode, owner, size, date and checksum, all in octal. */
const NUMBERS = [100, 156];

export function isTarOrGzip(bytes: Uint8Array): boolean {
  return isGzip(bytes) || isTar(bytes);
}

export function readTarOrGzip(given: Uint8Array, file: string): NamedBytes[] {
  const bytes = isGzip(given) ? gunzip(given, file) : given;
  if (!isTarOrGzip(given)) throw badFile(file, null, fault("archiveDamaged"));
  const files = isTar(bytes)
    ? untar(bytes, file)
    : [{ name: baseName(file).replace(/\.gz$/i, ""), bytes }];
  for (const { name, bytes } of files) checkSize(`${file}, ${name}`, bytes.length);
  checkAmount(
    file,
    files.map(({ bytes }) => bytes.length),
  );
  return files;
}

function isGzip(bytes: Uint8Array): boolean {
  return startsWith(bytes, "\x1f\x8b\x08");
}

/** The oldest tars have no magic word. */
function isTar(bytes: Uint8Array): boolean {
  const numbers = String.fromCharCode(...bytes.subarray(...NUMBERS)).replaceAll("\0", "_");
  return startsWith(bytes, "ustar", 257) || /^[0-7 _]{48}[0-7 ]{6}_ $/.test(numbers);
}

function gunzip(packed: Uint8Array, file: string): Uint8Array {
  const bytes = inflateUpTo(new Gunzip(), packed, MOST_BYTES_IN_ALL);
  checkAmount(file, [bytes?.length ?? 0]);
  const trailer = packed.length - TRAILER_BYTES;
  if (bytes && trailer > 0 && crc32(bytes) === viewOf(packed).getUint32(trailer, true))
    return bytes;
  throw badFile(file, null, fault("archiveDamaged"));
}

function untar(bytes: Uint8Array, file: string): NamedBytes[] {
  try {
    // nanotar reads from the start of a view's buffer, so it gets a copy.
    return parseTar(new Uint8Array(bytes))
      .filter(({ type, name }) => type === "file" && !name.endsWith("/"))
      .map(({ name, data = new Uint8Array() }) => ({ name, bytes: data }));
  } catch {
    throw badFile(file, null, fault("archiveDamaged"));
  }
}
