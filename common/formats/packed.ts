// Bytes as compressed text that survives in an address.

import { deflateSync, Inflate } from "fflate";
import { fromBase64, toBase64 } from "../base/base64.ts";
import { crc32, inflateUpTo, viewOf } from "./inflate.ts";
import { MOST_BYTES } from "./limits.ts";

/** The length and the CRC-32 of the bytes come first, as little-endian words. */
const HEAD_BYTES = 8;

export function pack(bytes: Uint8Array): Uint8Array {
  const body = deflateSync(bytes, { level: 9 });
  const packed = new Uint8Array(HEAD_BYTES + body.length);
  viewOf(packed).setUint32(0, bytes.length, true);
  viewOf(packed).setUint32(4, crc32(bytes), true);
  packed.set(body, HEAD_BYTES);
  return packed;
}

/** Ignores what follows the packed data. Damage, or more than 8 MB, gives `undefined`. */
export function unpack(packed: Uint8Array): Uint8Array | undefined {
  if (packed.length <= HEAD_BYTES) return undefined;
  const [length, crc] = [0, 4].map((at) => viewOf(packed).getUint32(at, true));
  if (length > MOST_BYTES) return undefined;
  const bytes = inflateUpTo(new Inflate(), packed.subarray(HEAD_BYTES), length);
  return bytes?.length === length && crc32(bytes) === crc ? bytes : undefined;
}

/** Chat programs take a final `-` or `_` for punctuation, so a spare byte is put after one. */
export function toLinkText(packed: Uint8Array): string {
  const text = toBase64(packed);
  return /[-_]$/.test(text) ? `${text}AA` : text;
}

/**
 * Reads the base 64 that `text` starts with, and hands the bytes to `read`. A link of the first
 * release may have lost a final `-` or `_`, which the checksum lets us put back.
 */
export function fromLinkText(
  text: string,
  read: (packed: Uint8Array) => Uint8Array | undefined,
): Uint8Array | undefined {
  if (text.length > 2 * MOST_BYTES) return undefined;
  const code = text.split(/[^\w-]/, 1)[0];
  // One letter over makes no byte, so it can only belong to text that was run on.
  const whole = code.length % 4 === 1 ? code.slice(0, -1) : code;
  for (const ending of whole.length % 4 === 3 ? ["", "-", "_"] : [""]) {
    const bytes = read(fromBase64(whole + ending) as Uint8Array);
    if (bytes) return bytes;
  }
  return undefined;
}

export function packText(bytes: Uint8Array): string {
  return toLinkText(pack(bytes));
}

export function unpackText(text: string): Uint8Array | undefined {
  return fromLinkText(text, unpack);
}
