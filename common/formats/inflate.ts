import { buf } from "crc-32";
import type { Gunzip, Inflate } from "fflate";

/** Deflate can grow a slice a thousandfold, so it is fed in slices this small. */
const SLICE_BYTES = 4096;
/** No block takes this much and gives nothing, so the stream has ended and the rest is junk. */
const MOST_BARREN_BYTES = 80 * 1024;

/** Stops soon after `most` bytes, so a longer result is not whole. Damage gives `undefined`. */
export function inflateUpTo(
  stream: Inflate | Gunzip,
  packed: Uint8Array,
  most: number,
): Uint8Array | undefined {
  const chunks: Uint8Array[] = [];
  let length = 0;
  let barren = 0;
  stream.ondata = (chunk) => {
    chunks.push(chunk);
    length += chunk.length;
    if (chunk.length > 0) barren = 0;
  };
  try {
    for (let at = 0; at < packed.length; at += SLICE_BYTES) {
      // fflate would copy all the junk again for each slice of it.
      if (length > most || barren >= MOST_BARREN_BYTES) break;
      barren += SLICE_BYTES;
      stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    }
  } catch {
    return undefined;
  }
  const bytes = new Uint8Array(length);
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

export function crc32(bytes: Uint8Array): number {
  return buf(bytes) >>> 0;
}

export function viewOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}
