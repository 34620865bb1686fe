// A score to beat, as text that fits in an address. docs/formats.md describes it.

import * as v from "valibot";
import { packText, unpackText } from "../../common/formats/packed.ts";
import { configOf } from "../storage/any-game.ts";
import type { Fields, GameConfig, StorageSpec } from "../storage/config.ts";
import { essentialsOf } from "../storage/essentials.ts";
import { Count } from "../storage/item.ts";

export interface Dare {
  /** With its seed. */
  config: GameConfig;
  score: number;
  name: string;
  /** What the rival scored in each stretch of this many ticks. */
  run?: { ticks: number; gains: number[] };
}

const VERSION = 1;
const LONGEST_NAME = 20;
/** Leaves room for a sentence and an address, in a message of 2,000 characters. */
const MOST_LETTERS = 1700;

const Content = v.tuple([
  v.string(),
  Count,
  Count,
  v.record(v.string(), v.unknown()),
  Count,
  v.string(),
  v.optional(v.object({ ticks: v.pipe(Count, v.minValue(1)), gains: v.array(Count) })),
]);

export function writeDare({ config, score, name, run }: Dare): string {
  const { game, rulesVersion, seed, record: _, ...own } = config as Fields;
  const fields = essentialsOf({ game, rulesVersion }, own);
  const content = [game, rulesVersion, seed, fields, score, name, ...(run ? [run] : [])];
  return `${VERSION}.${packText(new TextEncoder().encode(JSON.stringify(content)))}`;
}

/** Leaves levels off the end of a large set, but none up to the one after the last `reached`. */
export function writeShortDare(dare: Dare, { levels }: StorageSpec, reached: number): string {
  const { game, rulesVersion, seed, ...own } = dare.config as Fields;
  const all = levels && (own[levels.field] as object[] | undefined);
  let code = writeDare(dare);
  if (!all || code.length <= MOST_LETTERS) return code;
  const fields = essentialsOf({ game, rulesVersion }, own);
  for (let count = all.length; code.length > MOST_LETTERS && count > reached + 1; ) {
    count = Math.max(Math.floor((count * MOST_LETTERS) / code.length), reached + 1);
    const some = { ...fields, game, rulesVersion, seed, [levels.field]: all.slice(0, count) };
    try {
      code = writeDare({ ...dare, config: configOf(some) });
    } catch {
      // Its other fields call for more levels than that.
      break;
    }
  }
  return code;
}

/** It throws if the setup is one that the game refuses. */
export function readDare(code: string): Dare | "newer" | "damaged" {
  const [, version, text = ""] = /^(\d+)\.(.*)/.exec(code) ?? [];
  if (Number(version) > VERSION) return "newer";
  const content = v.safeParse(Content, jsonIn(unpackText(text)));
  if (!content.success) return "damaged";
  const [game, rulesVersion, seed, fields, score, name, run] = content.output;
  const config = configOf({ ...fields, game, rulesVersion, seed, record: true });
  return { config, score, name: [...name].slice(0, LONGEST_NAME).join(""), run };
}

function jsonIn(bytes: Uint8Array | undefined): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}
