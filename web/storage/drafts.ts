// The workshop's drafts, as far as storage knows them. The workshop checks their levels.

import * as v from "valibot";
import { Count, collection, MaybeFlag } from "./item.ts";

export const DRAFT_VERSION = 2;

export const DRAFT = {
  name: v.string(),
  date: Count,
  removed: v.optional(Count),
  /** It is a blank, or a copy of a set, that nobody has drawn on. */
  untouched: MaybeFlag,
};

/**
 * Its id is its kind and a revision. Each change is written as a new revision, and removes only the
 * one that it was made from, so no tab can write over another's work.
 */
export const anyDraftOf = collection(
  "draft",
  DRAFT_VERSION,
  v.looseObject({ ...DRAFT, levels: v.array(v.unknown()) }),
);
