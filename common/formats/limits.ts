// How much a player may bring at once.

import { isBytes } from "../base/checks.ts";
import { quote } from "../base/errors.ts";
import type { Wording } from "../base/wording.ts";
import { badFile, fault, tooLarge } from "./faults.ts";

export const MEGABYTE = 1024 * 1024;
export const MOST_BYTES = 8 * MEGABYTE;
export const MOST_BYTES_IN_ALL = 64 * MEGABYTE;
/** The most files that stand for themselves, and so the most levels in a set. */
export const MOST_COUNTED_FILES = 1000;
/** A full set may bring one companion, such as the look of its targets. */
export const MOST_FILES = MOST_COUNTED_FILES + 1;

export function checkSize(file: string, bytes: number): void {
  if (bytes <= MOST_BYTES) return;
  throw tooLarge(file, fault("tooLarge", { megabytes: MOST_BYTES / MEGABYTE }));
}

export function checkBytes(file: string, bytes: Uint8Array): Uint8Array {
  if (!isBytes(bytes)) throw badFile(file, null, `expected a Uint8Array, not ${quote(bytes)}`);
  checkSize(file, bytes.length);
  return bytes;
}

/** Takes the size of each file in an archive or a folder. */
export function checkAmount(holder: string | Wording, sizes: readonly number[]): void {
  if (sizes.length > MOST_FILES) throw tooLarge(holder, fault("tooManyFiles"));
  if (sizes.reduce((sum, size) => sum + size, 0) <= MOST_BYTES_IN_ALL) return;
  throw tooLarge(holder, fault("tooLargeInAll", { megabytes: MOST_BYTES_IN_ALL / MEGABYTE }));
}
