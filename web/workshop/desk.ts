import type { Store } from "../storage/store.ts";
import type { Draft } from "./draft.ts";
import { DraftKeeper } from "./draft-keeper.ts";
import type { Kind, Level } from "./kind.ts";
import { captionOf, phrase } from "./phrases.ts";

/** Something that the history can take back, and do again. */
export interface Step {
  undo(): void;
  redo(): void;
}

interface Rename {
  slot: string;
  from: string;
  to: string;
}

const MOST_STEPS = 1000;

function renamed(draft: Draft, { slot, from, to }: Rename): Draft {
  return draft.slot === slot && draft.name === from ? { ...draft, name: to } : draft;
}

/** Holds the draft and its history. Every change reaches the device at once. */
export class Desk {
  readonly kind: Kind;
  /** False while the device refuses the draft. */
  isStored = true;
  /** The last thing that there was to tell the maker. */
  message = "";
  #draft: Draft;
  readonly #store: Store;
  readonly #keeper: DraftKeeper;
  #done: Step[] = [];
  #undone: Step[] = [];
  /** The changes of one run, such as the letters of a name, are undone together. */
  #run: { name: string; before: Draft } | undefined;
  /** Those made in the Library. They also apply to what the history brings back. */
  readonly #renames: Rename[] = [];
  readonly #watchers: (() => void)[] = [];

  /** `revision` names a stored draft to open. */
  constructor(kind: Kind, store: Store, revision?: string) {
    this.#store = store;
    this.kind = kind;
    this.#keeper = new DraftKeeper(store, kind);
    this.#draft = this.#keeper.first(revision);
    // The draft that this tab had may be there after all.
    if (store.status === "ready") this.#keeper.mark(this.#draft);
    else this.message = phrase("unreadable");
    store.watch(() => this.#followDevice());
  }

  /** The id of the draft on the device. */
  get revision(): string {
    return this.#keeper.revisionOf(this.#draft);
  }

  get draft(): Draft {
    return this.#draft;
  }

  get level(): Level {
    return this.#draft.levels[this.#draft.at];
  }

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** Calls `watcher` now, and after every change. */
  watch(watcher: () => void): void {
    this.#watchers.push(watcher);
    watcher();
  }

  say(message: string): void {
    this.message = message;
    for (const watcher of this.#watchers) watcher();
  }

  titleOf(index: number): string {
    return this.#draft.levels[index].name || `${captionOf(this.kind, "level")} ${index + 1}`;
  }

  change(change: Partial<Draft>, run?: string): void {
    const going = run !== undefined && run === this.#run?.name ? this.#run : undefined;
    if (going) this.#done.pop();
    const [before, after] = [
      going?.before ?? this.#draft,
      { ...this.#draft, untouched: undefined, ...change },
    ];
    const known = this.#renames.length;
    const put = (draft: Draft): void =>
      this.#put(this.#renames.slice(known).reduce(renamed, draft));
    this.perform({ undo: () => put(before), redo: () => put(after) });
    if (run !== undefined) this.#run = { name: run, before };
  }

  changeLevel(change: Partial<Level>, run?: string): void {
    const level = { ...this.level, ...change };
    if (JSON.stringify(level) === JSON.stringify(this.level)) return;
    const { levels, at } = this.#draft;
    this.change({ levels: levels.map((old, index) => (index === at ? level : old)) }, run);
  }

  /** The draft that it takes the place of stays on the device. */
  load(draft: Draft): void {
    this.change({ patterns: undefined, rules: undefined, ...draft });
  }

  turnTo(at: number): void {
    if (!this.#draft.levels[at]) return;
    this.#run = undefined;
    this.#draft = { ...this.#draft, at };
    this.#keeper.mark(this.#draft);
    this.say("");
  }

  perform(step: Step): void {
    this.#done = [...this.#done.slice(1 - MOST_STEPS), step];
    this.#undone = [];
    this.#run = undefined;
    step.redo();
    this.say("");
  }

  undo(): void {
    this.#travel(this.#done, this.#undone, "undo");
  }

  redo(): void {
    this.#travel(this.#undone, this.#done, "redo");
  }

  /** The first of these levels that cannot be played, or else written, and why. */
  problemIn(
    which: "level" | "set",
    use: "play" | "write",
  ): { index: number; text: string } | undefined {
    const { levels, at } = this.#draft;
    for (const index of which === "level" ? [at] : levels.keys()) {
      const problem = this.kind
        .problems(levels[index])
        .find((it) => use === "play" || !it.writable);
      if (!problem) continue;
      return {
        index,
        text: phrase("notReady", { name: this.titleOf(index), problem: problem.text }),
      };
    }
    return undefined;
  }

  /** If there is such a problem, turns to its level and says it. */
  refuses(which: "level" | "set", use: "play" | "write"): boolean {
    const problem = this.problemIn(which, use);
    if (!problem) return false;
    this.turnTo(problem.index);
    this.say(problem.text);
    return true;
  }

  #travel(from: Step[], to: Step[], way: keyof Step): void {
    const step = from.pop();
    if (!step) return;
    to.push(step);
    this.#run = undefined;
    step[way]();
    this.say(phrase(way === "undo" ? "undone" : "redone"));
  }

  #put(draft: Draft): void {
    this.#keeper.keep(draft, this.#draft);
    this.#draft = draft;
  }

  #followDevice(): void {
    const { slot, name: from } = this.#draft;
    const to = this.#keeper.storedName(this.#draft) ?? from;
    const isStored = !this.#store.isRefusing;
    if (to === from && isStored === this.isStored) return;
    this.isStored = isStored;
    if (to !== from) {
      this.#renames.push({ slot, from, to });
      this.#draft = { ...this.#draft, name: to };
      this.#run = undefined;
    }
    this.say(this.message);
  }
}
