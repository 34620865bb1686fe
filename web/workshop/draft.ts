// The set being edited, and how the device keeps it.

import * as v from "valibot";
import { MOST_LEVELS } from "../../common/engine/saves.ts";
import { DRAFT, DRAFT_VERSION } from "../storage/drafts.ts";
import { freshId } from "../storage/ids.ts";
import { type Collection, Count, collection, MaybeText } from "../storage/item.ts";
import type { LevelSet } from "../storage/sets.ts";
import { type Kind, type Level, levelsIn, type Patterns, patternsIn } from "./kind.ts";

/** Never changed in place, so the history can share whatever two drafts have in common. */
export interface Draft {
  /** A set that is kept from it bears this id, and gives way to a later one of the same name. */
  id: string;
  /** Names its place on the device. A load gives a new one, so that the last draft stays. */
  slot: string;
  /** Nobody has drawn on it, and it can be had again from the library. */
  untouched?: boolean;
  /** When it was written, if it has been read from the device. */
  date?: number;
  name: string;
  levels: Level[];
  /** The index of the level on the grid. */
  at: number;
  patterns?: Patterns;
  /** The rule set that it is made for. Read it with `rulesOf`. */
  rules?: string;
}

/** Of a level or a set: as much as a link can carry. */
export const LONGEST_NAME = 200;
export const ARCHIVE = /\.(zip|dsk|tar|tgz|(tar|dsk)\.gz)$/i;

export const madeId = (): string => `made-${freshId()}`;

export function blankDraft(kind: Kind): Draft {
  return {
    id: madeId(),
    slot: freshId(),
    name: "",
    levels: [kind.blank()],
    at: 0,
    untouched: true,
  };
}

/** Without the `id` of the draft that it was made from, it is edited as a copy. */
export function draftOf(kind: Kind, set: LevelSet, id = madeId()): Draft {
  const name = set.name.replace(ARCHIVE, "").slice(0, LONGEST_NAME);
  const content = { name, levels: levelsIn(kind, set), patterns: patternsIn(set) };
  const rules = set.rules as string | undefined;
  return { id, slot: freshId(), ...content, rules, at: 0, untouched: true };
}

type StoredDraft = Omit<Draft, "slot"> & { date: number; removed?: number };

const collections = new Map<Kind, Collection<StoredDraft>>();

/** The drafts of a kind, by revision. */
export function draftsOf(kind: Kind): Collection<StoredDraft> {
  if (!collections.has(kind)) {
    collections.set(kind, collection(`draft:${kind.name}`, DRAFT_VERSION, schemaOf(kind)));
  }
  return collections.get(kind) as Collection<StoredDraft>;
}

function schemaOf(kind: Kind): v.GenericSchema<unknown, StoredDraft> {
  const isRow = (row: string): boolean => [...row].every((code) => kind.codes.includes(code));
  const row = v.pipe(v.string(), v.length(kind.columns), v.check(isRow));
  const level = v.pipe(
    v.looseObject({ name: v.string(), rows: v.pipe(v.array(row), v.length(kind.rows)) }),
    v.check((level) => !kind.levelSchema || v.is(kind.levelSchema, level)),
  );
  return v.pipe(
    v.object({
      ...DRAFT,
      id: v.string(),
      levels: v.pipe(v.array(level), v.maxLength(MOST_LEVELS)),
      at: Count,
      rules: MaybeText,
      patterns: v.optional(
        v.pipe(
          v.unknown(),
          v.transform((it) => kind.patterns?.check(it)),
        ),
      ),
    }),
    v.check(({ levels, at }) => at < levels.length),
  );
}
