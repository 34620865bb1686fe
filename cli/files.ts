import { createReadStream, existsSync } from "node:fs";
import { opendir, stat, writeFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { ArcadeError, messageOf } from "../common/base/errors.ts";
import type { NamedBytes } from "../common/formats/file.ts";
import { checkAmount, checkSize, MOST_BYTES } from "../common/formats/limits.ts";
import { decodeName } from "../common/formats/text.ts";
import { type Gathered, gather } from "../common/games/files.ts";
import { warn } from "./output.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EISDIR: "it is a folder",
  ENOSPC: "the disc is full",
};

export function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
}

/** Runs `work`, and names the file in whatever it throws. */
export async function about<Result>(
  path: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ArcadeError && error.code === "too-large") throw error;
    throw new Error(`${path}: ${causeOf(error)}`);
  }
}

/** A path that is not UTF-8 can be given only as bytes. */
export function readBytes(path: string | Buffer): Promise<Uint8Array> {
  const name = typeof path === "string" ? path : decodeName(path);
  return about(name, async () => {
    const found = await stat(path);
    if (found.isCharacterDevice()) throw new Error("it is not a file");
    checkSize(name, found.size);
    // A pipe has no size to check beforehand.
    const bytes = await buffer(createReadStream(path, { end: MOST_BYTES }));
    checkSize(name, bytes.length);
    return bytes;
  });
}

export function isFolder(path: string): Promise<boolean> {
  return about(path, async () => (await stat(path)).isDirectory());
}

/** Reads a file or a folder, and prints its warnings. */
export async function gatherPath(path: string): Promise<Gathered> {
  const gathered = (await isFolder(path))
    ? gather(await readFolder(path), path)
    : gather([{ name: path, bytes: await readBytes(path) }]);
  for (const warning of gathered.warnings) warn(warning);
  return gathered;
}

/** Every file under a folder, named from it. The limits are checked before any is read. */
async function readFolder(folder: string): Promise<NamedBytes[]> {
  const paths = new Map<Buffer, string>();
  const sizes: number[] = [];
  const walk = async (parent: Buffer, inner: string): Promise<void> => {
    // Latin-1 keeps each byte of a name as it is, whatever the name's real encoding.
    for await (const entry of await opendir(parent, { encoding: "latin1" })) {
      const own = Buffer.from(entry.name, "latin1");
      const path = Buffer.concat([parent, Buffer.from("/"), own]);
      const name = inner + decodeName(own);
      if (entry.isDirectory()) await walk(path, `${name}/`);
      // An editor's lock file is a link to nothing.
      if (entry.isSymbolicLink() && !existsSync(path)) continue;
      const found = await stat(path);
      if (!found.isFile()) continue;
      paths.set(path, name);
      sizes.push(found.size);
      checkAmount(folder, sizes);
    }
  };
  await about(folder, () => walk(Buffer.from(folder), ""));
  const files: NamedBytes[] = [];
  for (const [path, name] of paths) files.push({ name, bytes: await readBytes(path) });
  return files;
}

export function writeBytes(path: string, bytes: Uint8Array): Promise<void> {
  return about(path, () => writeFile(path, bytes));
}
