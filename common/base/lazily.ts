import { ArcadeError, messageOf } from "./errors.ts";

/** Loads a part that is fetched on demand, and names it if that fails. */
export async function lazily<Part>(name: string, load: () => Promise<Part>): Promise<Part> {
  try {
    return await load();
  } catch (cause) {
    throw new ArcadeError("load-failed", `could not load ${name}: ${messageOf(cause)}`, { cause });
  }
}
