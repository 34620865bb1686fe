// The tracks and sectors of a .dsk image, standard or extended.

import { badFile, fault } from "./faults.ts";
import { startsWith } from "./file.ts";
import { checkBytes } from "./limits.ts";

const HEADER_BYTES = 256;
const TRACKS_AT = 0x30;
const SIDES_AT = 0x31;
const TRACK_SIZE_AT = 0x32;
const TRACK_SIZES_AT = 0x34;
const SIZE_CODE_AT = 0x14;
const SECTOR_COUNT_AT = 0x15;
const SECTOR_LIST_AT = 0x18;
const SECTOR_ENTRY_BYTES = 8;

export interface Sector {
  /** Its number on the track. Real discs do not store them in this order. */
  id: number;
  bytes: Uint8Array;
}

export interface DiscImage {
  sides: number;
  /** For each cylinder and then each side, the sectors in the order of their numbers. */
  tracks: Sector[][];
}

export function isDiscImage(bytes: Uint8Array): boolean {
  return startsWith(bytes, "MV - CPC") || startsWith(bytes, "EXTENDED");
}

export function readDiscImage(given: Uint8Array, file: string): DiscImage {
  const bytes = checkBytes(file, given);
  if (!isDiscImage(bytes)) throw badFile(file, null, fault("notDisc"));
  if (bytes.length < HEADER_BYTES) throw badFile(file, fault("header"), fault("discTruncated"));
  const extended = startsWith(bytes, "EXTENDED");
  const sides = bytes[SIDES_AT];
  const count = bytes[TRACKS_AT] * sides;
  if (count === 0 || sides > 2 || (extended && count > HEADER_BYTES - TRACK_SIZES_AT)) {
    throw badFile(file, fault("header"), fault("discShape", { tracks: bytes[TRACKS_AT], sides }));
  }
  let start = HEADER_BYTES;
  const tracks = Array.from({ length: count }, (_, index) => {
    const size = extended ? bytes[TRACK_SIZES_AT + index] * 256 : wordAt(bytes, TRACK_SIZE_AT);
    const track = bytes.subarray(start, start + size);
    start += size;
    const place = fault("track", { track: Math.floor(index / sides) });
    if (track.length < size) throw badFile(file, place, fault("discTruncated"));
    const sectors = sectorsOf(track, extended);
    if (!sectors) throw badFile(file, place, fault("sectorsDamaged"));
    return sectors;
  });
  return { sides, tracks };
}

function sectorsOf(track: Uint8Array, extended: boolean): Sector[] | undefined {
  if (!startsWith(track, "Track-Info")) return [];
  const count = track[SECTOR_COUNT_AT];
  if (SECTOR_LIST_AT + count * SECTOR_ENTRY_BYTES > HEADER_BYTES) return undefined;
  let start = HEADER_BYTES;
  const sectors = Array.from({ length: count }, (_, index) => {
    const entry = SECTOR_LIST_AT + index * SECTOR_ENTRY_BYTES;
    const size = extended ? wordAt(track, entry + 6) : 128 * 2 ** track[SIZE_CODE_AT];
    start += size;
    return { id: track[entry + 2], bytes: track.subarray(start - size, start) };
  });
  return start <= track.length ? sectors.sort((one, other) => one.id - other.id) : undefined;
}

export function wordAt(bytes: Uint8Array, at: number): number {
  return bytes[at] | (bytes[at + 1] << 8);
}
