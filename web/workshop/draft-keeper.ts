// Keeps one tab's drafts on the device, without ever writing over those of another.

import { freshId } from "../storage/ids.ts";
import type { Store } from "../storage/store.ts";
import { blankDraft, type Draft, draftsOf } from "./draft.ts";
import type { Kind } from "./kind.ts";

/** The drafts on the device, the latest first. The `slot` of each is its revision. */
export function listDrafts(store: Store, kind: Kind): Draft[] {
  return store
    .readAll(draftsOf(kind))
    .filter(({ removed }) => !removed)
    .sort((one, other) => other.date - one.date)
    .map(({ id: slot }) => ({
      ...(store.read(draftsOf(kind)(slot)) as Omit<Draft, "slot">),
      slot,
    }));
}

export class DraftKeeper {
  readonly #store: Store;
  readonly #kind: Kind;
  /** The revision that this tab last wrote for each slot. */
  readonly #revisions = new Map<string, string>();

  constructor(store: Store, kind: Kind) {
    this.#store = store;
    this.#kind = kind;
  }

  /** The draft that is `wanted`, or that this tab had before a reload, or else the latest. */
  first(wanted?: string): Draft {
    const [revision, at] = this.#bookmark()?.split(" ") ?? [];
    const drafts = listDrafts(this.#store, this.#kind);
    const find = (id?: string): Draft | undefined => drafts.find(({ slot }) => slot === id);
    const draft = find(wanted) ?? find(revision) ?? drafts[0] ?? blankDraft(this.#kind);
    const isMarked = draft.slot === revision && draft.levels[Number(at)];
    return isMarked ? { ...draft, at: Number(at) } : draft;
  }

  /** The revision on the device that a draft stands for, unless another tab has gone on from it. */
  revisionOf({ slot }: Draft): string {
    return this.#revisions.get(slot) ?? slot;
  }

  /** Writes a new revision in place of the one that it was made from. */
  keep(draft: Draft, before: Draft): void {
    const [store, collection] = [this.#store, draftsOf(this.#kind)];
    const { slot, ...content } = draft;
    const outdated = before.untouched ? [draft, before] : [draft];
    const names = outdated.map((it) => collection(this.revisionOf(it)).name);
    const revision = freshId();
    store.write(collection(revision), { ...content, date: Date.now() });
    for (const name of names) if (store.text(name)) store.remove(name);
    this.#revisions.set(slot, revision);
    this.mark(draft);
  }

  /** Notes, for this tab alone, which draft and level are on the grid. */
  mark(draft: Draft): void {
    this.#bookmark(`${this.revisionOf(draft)} ${draft.at}`);
  }

  #bookmark(text?: string): string | undefined {
    const key = `phosphor-arcade:desk:${this.#kind.name}`;
    try {
      if (text) sessionStorage.setItem(key, text);
      return sessionStorage.getItem(key) ?? undefined;
    } catch {
      // A reload then opens the latest draft.
      return undefined;
    }
  }
}
