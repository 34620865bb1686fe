import * as v from "valibot";
import { hashOf } from "../../../bench/scenes/portable/digest.ts";
import {
  type Result,
  rankedScore,
  readResult,
  writeResult,
} from "../../../bench/scenes/result/file.ts";
import { ArcadeError, asArcadeError } from "../../../common/base/errors.ts";
import { decodeText } from "../../../common/formats/text.ts";
import { language } from "../../page/visitor.ts";
import type { ItemKey } from "../../storage/item.ts";
import type { Store } from "../../storage/store.ts";
import { say } from "./strings.ts";

export interface Entry {
  id: string;
  /** Who put it on the chart. A result that was brought has its file's name. */
  origin: "device" | "file" | "shipped";
  file?: string;
  result: Result;
}

const SHIPPED = import.meta.glob<string>("./results/*.json", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** A whole result is some tens of kilobytes. */
const MOST_BYTES = 1 << 20;
const MOST_FILES = 30;

const Item = v.object({
  file: v.optional(v.string()),
  result: v.pipe(
    v.unknown(),
    v.transform((data) => readResult(JSON.stringify(data))),
  ),
});

const resultOf = (id: string): ItemKey<v.InferOutput<typeof Item>> => ({
  name: `bench:${id}`,
  version: 1,
  schema: Item,
});

export const digestOf = (result: Result): string =>
  hashOf([new TextEncoder().encode(writeResult(result))]);

/** The results on the chart. Each is stored under a key of its own, until the visitor removes it. */
export class Entries {
  readonly #store: Store;
  readonly #shipped = Object.entries(SHIPPED).map(
    ([id, text]): Entry => ({ id, origin: "shipped", result: readResult(text) }),
  );

  constructor(store: Store) {
    this.#store = store;
    this.#shipped.sort((a, b) => (rankedScore(b.result) ?? 0) - (rankedScore(a.result) ?? 0));
  }

  /** This device's, the newest first; then those that were brought; then ours. */
  get all(): Entry[] {
    const stored = this.#store
      .readAll(resultOf)
      .map((item): Entry => ({ ...item, origin: item.file === undefined ? "device" : "file" }));
    const from = (origin: Entry["origin"]) => stored.filter((entry) => entry.origin === origin);
    return [...from("device").reverse(), ...from("file"), ...this.#shipped];
  }

  /** Keeps a run of this device, in place of any earlier state of the same run. */
  keepRun(result: Result): Promise<boolean> {
    return this.keep({ id: `${result.date}`, origin: "device", result });
  }

  /** Resolves to false if the device would not store it, so that it lasts only as long as the page. */
  keep({ id, file, result }: Entry): Promise<boolean> {
    this.#store.write(resultOf(id), { file, result });
    return this.#store.settled();
  }

  remove({ id }: Entry): void {
    this.#store.remove(resultOf(id).name);
  }

  /**
   * Returns the new entry, or nothing if the chart has that result already. A refusal is in the
   * visitor's language.
   */
  async read(file: string, blob: Blob): Promise<Entry | undefined> {
    if (blob.size > MOST_BYTES) throw new ArcadeError("too-large", say("tooLarge"));
    const result = await readFile(file, blob);
    const id = digestOf(result);
    const { all } = this;
    if (all.some((entry) => digestOf(entry.result) === id)) return undefined;
    if (all.filter(({ origin }) => origin === "file").length >= MOST_FILES) {
      throw new ArcadeError("too-large", say("tooMany"));
    }
    return { id, origin: "file", file, result };
  }
}

async function readFile(file: string, blob: Blob): Promise<Result> {
  const bytes = await blob.arrayBuffer().catch((cause) => {
    throw new ArcadeError("bad-file", say("unreadable"), { cause });
  });
  try {
    return readResult(decodeText(file, new Uint8Array(bytes)));
  } catch (cause) {
    // The reader's own words name the faulty field, but it has only English.
    if (language === "en") throw cause;
    const { code } = asArcadeError(cause);
    throw new ArcadeError(code, say(code === "newer-version" ? "newer" : "notResult"), { cause });
  }
}
