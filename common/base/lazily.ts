import { ArcadeError, messageOf } from "./errors.ts";

/** A part of our own code did not arrive. */
export class MissingPart extends ArcadeError {
  constructor(name: string, cause: unknown) {
    super("load-failed", `could not load ${name}: ${messageOf(cause)}`, { cause });
  }
}

/** Loads a part that is fetched on demand, and names it if that fails. */
export async function lazily<Part>(name: string, load: () => Promise<Part>): Promise<Part> {
  try {
    return await load();
  } catch (cause) {
    throw new MissingPart(name, cause);
  }
}
