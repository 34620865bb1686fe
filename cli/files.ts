import { readFile, stat, writeFile } from "node:fs/promises";
import { messageOf } from "../worker/errors.ts";

const MAX_FILE_BYTES = 8 * 1024 * 1024;

const CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EISDIR: "it is a folder",
};

/** Runs `work`, and names the file in whatever it throws. */
export async function about<Result>(
  path: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
    throw new Error(`${path}: ${cause}`);
  }
}

export function readBytes(path: string): Promise<Uint8Array> {
  return about(path, async () => {
    if ((await stat(path)).size > MAX_FILE_BYTES) throw new Error("it is larger than 8 MB");
    return readFile(path);
  });
}

export function writeBytes(path: string, bytes: Uint8Array): Promise<void> {
  return about(path, () => writeFile(path, bytes));
}
