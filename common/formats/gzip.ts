// Tar archives, plain or gzipped, and single gzipped files.

import { Gunzip } from "fflate";
import { badFile, fault } from "./faults.ts";
import { baseName, type NamedBytes, startsWith } from "./file.ts";
import { crc32, inflateUpTo, viewOf } from "./inflate.ts";
import { checkAmount, checkSize, MOST_BYTES_IN_ALL } from "./limits.ts";
import { isTar, readTar } from "./tar.ts";

/** A gzip file ends with the CRC of its content, and then the length. */
const TRAILER_BYTES = 8;

export function isTarOrGzip(bytes: Uint8Array): boolean {
  return isGzip(bytes) || isTar(bytes);
}

export function readTarOrGzip(given: Uint8Array, file: string): NamedBytes[] {
  if (!isTarOrGzip(given)) throw badFile(file, null, fault("archiveDamaged"));
  const bytes = isGzip(given) ? gunzip(given, file) : given;
  const files = isTar(bytes)
    ? readTar(bytes, file)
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

function gunzip(packed: Uint8Array, file: string): Uint8Array {
  // bsdtar fills a pipe's last block with zeros, which fflate would take for a second stream.
  // Up to three of the last zeros are the high bytes of the length.
  let end = packed.length;
  while (packed[end - 1] === 0) end--;
  const bytes = inflateUpTo(new Gunzip(), packed.subarray(0, end + 3), MOST_BYTES_IN_ALL);
  checkAmount(file, [bytes?.length ?? 0]);
  const crc = bytes && crc32(bytes);
  const last = Math.min(end + 1, packed.length - TRAILER_BYTES);
  for (let at = Math.max(end - TRAILER_BYTES, 0); at <= last; at++) {
    if (bytes && viewOf(packed).getUint32(at, true) === crc) return bytes;
  }
  throw badFile(file, null, fault("archiveDamaged"));
}
