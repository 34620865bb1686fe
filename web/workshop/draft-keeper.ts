// Keeps one tab's drafts on the device, without ever writing over those of another.

import * as v from "valibot";
import { defined } from "../storage/config.ts";
import { freshId } from "../storage/ids.ts";
import type { Store } from "../storage/store.ts";
import { blankDraft, type Draft, draftsOf } from "./draft.ts";
import { DraftLock } from "./draft-lock.ts";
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

/** A stored draft with just these levels, patterns and name. */
export function findTwin(store: Store, kind: Kind, draft: Draft): Draft | undefined {
  const contentOf = ({ id, slot, date, at, untouched, ...content }: Draft): string =>
    JSON.stringify(Object.entries(defined(content)).sort());
  // The schema puts the fields of a level in its own order.
  const own = v.parse(draftsOf(kind)("").schema, { ...draft, date: 0 });
  return listDrafts(store, kind).find((it) => contentOf(it) === contentOf({ ...own, slot: "" }));
}

export class DraftKeeper {
  readonly #store: Store;
  readonly #kind: Kind;
  /** The revision that this tab last wrote for each slot. */
  readonly #revisions = new Map<string, string>();
  readonly #lock = new DraftLock();

  constructor(store: Store, kind: Kind) {
    this.#store = store;
    this.#kind = kind;
  }

  /** The draft that is `wanted`, or that this tab had before a reload, or else the latest. */
  first(wanted?: string): Draft {
    const [revision, at, id] = this.#bookmark()?.split(" ") ?? [];
    const drafts = listDrafts(this.#store, this.#kind);
    const find = (id?: string): Draft | undefined => drafts.find(({ slot }) => slot === id);
    // A tab that had a draft may follow it to a later revision, but never turns to another.
    const own = revision ? (find(revision) ?? drafts.find((it) => it.id === id)) : drafts[0];
    const draft = find(wanted) ?? own ?? blankDraft(this.#kind);
    const isMarked = draft.slot === revision && draft.levels[Number(at)];
    return isMarked ? { ...draft, at: Number(at) } : draft;
  }

  /** Its name on the device, where the Library may have changed it. */
  storedName(draft: Draft): string | undefined {
    return this.#store.read(draftsOf(this.#kind)(this.revisionOf(draft)))?.name;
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
    const revision = freshId();
    const inherited: string[] = [];
    for (const old of outdated) {
      const key = collection(this.revisionOf(old));
      const stored = store.read(key);
      if (stored?.untouched || (stored && this.#revisions.has(old.slot))) store.remove(key.name);
      else if (stored) inherited.push(key.name);
    }
    store.write(collection(revision), { ...content, date: Date.now() });
    this.#revisions.set(slot, revision);
    this.mark(draft);
    for (const name of inherited) void this.#removeUnlessOpen(name);
  }

  /** Notes which draft and level are on this tab's grid. */
  mark(draft: Draft): void {
    const revision = this.revisionOf(draft);
    this.#lock.hold(draftsOf(this.#kind)(revision).name);
    this.#bookmark(`${revision} ${draft.at} ${draft.id}`);
  }

  /** Another tab wrote this revision, and may still be showing it as its own work. */
  async #removeUnlessOpen(name: string): Promise<void> {
    const text = this.#store.text(name);
    const [isReplaced, isFree] = await Promise.all([
      this.#store.settled(),
      this.#lock.isFree(name),
    ]);
    if (isReplaced && isFree && this.#store.text(name) === text) this.#store.remove(name);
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
