// The CP/M file system of a PCW disc.

import type { Wording } from "../base/wording.ts";
import { type DiscImage, readDiscImage, wordAt } from "./disc-image.ts";
import { badFile, fault } from "./faults.ts";
import { checkSize } from "./limits.ts";

/** A file on a disc. It is read only if wanted, so damage elsewhere does no harm. */
export interface DiscFile {
  name: string;
  read(): Uint8Array;
}

/** CP/M stores whole records. */
export const RECORD_BYTES = 128;
const UNUSED = 0xe5;
/** What a first sector that was never written stands for. */
const FORMAT_180K = [0, 0, 40, 9, 2, 1, 3, 2];
const ENTRY_BYTES = 32;
const BLOCKS_AT = 16;
const LAST_USER = 15;

export function listDisc(bytes: Uint8Array, file: string): DiscFile[] {
  const volume = new Volume(readDiscImage(bytes, file), file);
  const directory = volume.directory();
  const files = new Map<string, Uint8Array[]>();
  for (let at = 0; at < directory.length; at += ENTRY_BYTES) {
    const entry = directory.subarray(at, at + ENTRY_BYTES);
    if (entry[0] > LAST_USER) continue;
    const key = `${entry[0]}:${nameOf(entry)}`;
    if (!files.has(key)) files.set(key, []);
    files.get(key)?.push(entry);
  }
  return [...files.values()].map((entries) => ({
    name: nameOf(entries[0]),
    read: () => volume.read(entries.sort((one, other) => extentOf(one) - extentOf(other))),
  }));
}

/** The nearest that CP/M allows before the dot: at most eight capitals, digits, `-` or `_`. */
export function cpmStem(name: string): string {
  return name
    .normalize("NFKD")
    .toUpperCase()
    .replace(/[^A-Z0-9_-]/g, "")
    .slice(0, 8);
}

class Volume {
  readonly #image: DiscImage;
  readonly #file: string;
  readonly #format: readonly number[];
  readonly #sectorBytes: number;
  readonly #blockBytes: number;
  readonly #blockCount: number;
  /** Files can share blocks, so a small image could otherwise unfold without end. */
  #bytesRead = 0;

  constructor(image: DiscImage, file: string) {
    const first = [...(image.tracks[0][0]?.bytes.subarray(0, FORMAT_180K.length) ?? [])];
    this.#image = image;
    this.#file = file;
    this.#format = first.length > 0 && first.every((byte) => byte === UNUSED) ? FORMAT_180K : first;
    const [, sidedness, tracks, sectors, sectorShift, reserved, blockShift, directory] =
      this.#format;
    this.#sectorBytes = RECORD_BYTES << sectorShift;
    this.#blockBytes = RECORD_BYTES << blockShift;
    const dataSectors = (tracks * (sidedness & 3 ? 2 : 1) - reserved) * sectors;
    this.#blockCount = Math.floor((dataSectors * this.#sectorBytes) / this.#blockBytes);
    const sane = sectorShift <= 3 && blockShift >= 3 && blockShift <= 7 && directory <= 16;
    if (!(sane && directory > 0 && directory < this.#blockCount)) {
      throw badFile(file, fault("track", { track: 0 }), fault("discFormat"));
    }
  }

  directory(): Uint8Array {
    const blocks = Array.from({ length: this.#format[7] }, (_, block) => block);
    return this.#blocks(blocks, fault("directory"));
  }

  /** `entries` are one file's, in order. */
  read(entries: Uint8Array[]): Uint8Array {
    const wide = this.#blockCount > 256;
    const blocks = entries.flatMap((entry) =>
      Array.from({ length: wide ? 8 : 16 }, (_, at) =>
        wide ? wordAt(entry, BLOCKS_AT + 2 * at) : entry[BLOCKS_AT + at],
      ),
    );
    const last = entries[entries.length - 1];
    const length = (extentOf(last) * 128 + Math.min(last[15], 128)) * RECORD_BYTES;
    return this.#blocks(blocks.filter(Boolean), nameOf(last)).subarray(0, length);
  }

  #blocks(blocks: number[], owner: string | Wording): Uint8Array {
    const each = this.#blockBytes / this.#sectorBytes;
    this.#bytesRead += blocks.length * this.#blockBytes;
    checkSize(this.#file, this.#bytesRead);
    const bytes = new Uint8Array(blocks.length * this.#blockBytes);
    blocks.forEach((block, index) => {
      for (let part = 0; part < each; part++) {
        const sector = block < this.#blockCount ? this.#sector(block * each + part) : undefined;
        if (!sector) throw badFile(this.#file, owner, fault("blockMissing", { block }));
        bytes.set(sector, (index * each + part) * this.#sectorBytes);
      }
    });
    return bytes;
  }

  #sector(number: number): Uint8Array | undefined {
    const [, sidedness, tracks, sectors, , reserved] = this.#format;
    const logical = reserved + Math.floor(number / sectors);
    // One side; sides in turn; or out along one side and back along the other.
    const [cylinder, side] =
      (sidedness & 3) === 1
        ? [logical >> 1, logical & 1]
        : logical < tracks
          ? [logical, 0]
          : [2 * tracks - 1 - logical, 1];
    const { sides } = this.#image;
    const track = side < sides ? this.#image.tracks[cylinder * sides + side] : undefined;
    // The PCW numbers its sectors from 1, and the CPC from 41 or C1.
    const sector = track?.find(({ id }) => (id & 0x3f) === (number % sectors) + 1)?.bytes;
    return sector && sector.length >= this.#sectorBytes
      ? sector.subarray(0, this.#sectorBytes)
      : undefined;
  }
}

/** The top bit of each letter is an attribute. */
function nameOf(entry: Uint8Array): string {
  const part = (from: number, to: number): string =>
    String.fromCharCode(...entry.subarray(from, to).map((byte) => byte & 0x7f)).trim();
  return [part(1, 9), part(9, 12)].filter(Boolean).join(".");
}

function extentOf(entry: Uint8Array): number {
  return (entry[12] & 0x1f) + 32 * (entry[14] & 0x3f);
}
