// Tells what a file is by its content. A name counts only where the content cannot decide.

import { isDiscImage } from "./disc-image.ts";
import { baseName, type FileFormat, type NamedBytes, type Sample } from "./file.ts";
import { isTarOrGzip } from "./gzip.ts";
import { decodeText, linesOf } from "./text.ts";
import { isZip } from "./zip.ts";

export type Container = "zip" | "tar" | "disc";

const CONTAINERS: { kind: Container; names: RegExp; is(bytes: Uint8Array): boolean }[] = [
  { kind: "zip", names: /\.zip$/i, is: isZip },
  { kind: "disc", names: /\.dsk$/i, is: isDiscImage },
  { kind: "tar", names: /\.(tar|t?gz)$/i, is: isTarOrGzip },
];
/** Enough of any file to tell it from the others. */
const SAMPLE_LETTERS = 16_384;

export function containerOf(bytes: Uint8Array): Container | undefined {
  return CONTAINERS.find(({ is }) => is(bytes))?.kind;
}

export function containerByName(path: string): Container | undefined {
  return CONTAINERS.find(({ names }) => isNamed(path, names))?.kind;
}

/** macOS adds a `._NAME` beside each file in an archive, and such a name claims nothing. */
export function isNamed(path: string, names: RegExp | undefined): boolean {
  const name = baseName(path);
  return !name.startsWith(".") && names?.test(name) === true;
}

export function formatOf(
  formats: readonly FileFormat[],
  { name, bytes }: NamedBytes,
  alone: boolean,
): FileFormat | undefined {
  const claimant = formats.find(({ names }) => isNamed(name, names));
  const text = decodeText(name, bytes).slice(0, SAMPLE_LETTERS);
  const lines = linesOf(text);
  const filled = lines.filter((line) => line.trim() !== "");
  const named = claimant?.kind ?? containerByName(name);
  const sample: Sample = { name: baseName(name), bytes, text, lines, filled, named, alone };

  let guess: FileFormat | undefined;
  for (const format of formats) {
    const match = format.recognise(sample);
    if (match === "sure") return format;
    if (match === "maybe") guess ??= format;
  }
  return claimant ?? guess;
}
