// Text files, as editors and old machines save them. The libraries that guess an encoding all miss
// UTF-16 with no byte-order mark, which we open, and some misread a short name in Latin-1.

import { checkBytes } from "./limits.ts";

/** CP/M and DOS end a text file here, and what follows is stale data. */
export const END_OF_FILE = 0x1a;

/** Reads UTF-8, UTF-16 or Latin-1, and makes every line end a line feed. */
export function decodeText(file: string, given: Uint8Array): string {
  const bytes = checkBytes(file, given);
  const wide = utf16Of(bytes);
  const text = wide ? new TextDecoder(wide).decode(bytes) : decodeName(beforeEnd(bytes));
  return text.split("\x1a", 1)[0].replace(/\r\n?/g, "\n");
}

/** Latin-1 is almost never valid UTF-8 by chance, so one is tried and then the other. */
export function decodeName(bytes: Uint8Array): string {
  return decodeUtf8(bytes) ?? new TextDecoder("latin1").decode(bytes);
}

export function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function beforeEnd(bytes: Uint8Array): Uint8Array {
  const end = bytes.indexOf(END_OF_FILE);
  return end < 0 ? bytes : bytes.subarray(0, end);
}

/** UTF-16 shows by its byte-order mark, or by the zero half of each of its first two letters. */
export function utf16Of([a, b, c, d]: Uint8Array): string | undefined {
  if ((a === 0xff && b === 0xfe) || (a && c && b === 0 && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (b && d && a === 0 && c === 0)) return "utf-16be";
  return undefined;
}

export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export function linesOf(text: string): string[] {
  const lines = text.split("\n");
  if (lines[lines.length - 1] === "") lines.pop();
  return lines;
}

/** A name must stay on its line in any of these formats. */
export function oneLine(name: string): string {
  return name.replace(/\p{Cc}/gu, " ");
}
