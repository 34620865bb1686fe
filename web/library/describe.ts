// Says in a few words what a game is played with, and when and how large a thing is.

import type { Phrasebook, Words } from "../kit/words.ts";
import type { GameView } from "../play/view.ts";
import { configOf } from "../storage/any-game.ts";
import type { Fields } from "../storage/config.ts";
import { levelsIdOf, nameOfLevels } from "../storage/sets.ts";
import type { Store } from "../storage/store.ts";
import { WORDS } from "./words.ts";

/** A setup, packed or not, and what its levels were called when it was made. */
export interface Played {
  setup: Fields;
  levelsName?: string;
}

export class Describer {
  readonly #store: Store;
  readonly #phrasebook: Phrasebook;

  constructor(store: Store, phrasebook: Phrasebook) {
    this.#store = store;
    this.#phrasebook = phrasebook;
  }

  /** Its set and its rules, for a game that has a choice of either. */
  terms(view: GameView, played: Played): string {
    return dotted(view.levels && this.levels(view, played), this.#rules(view, played.setup));
  }

  levels(view: GameView, { setup, levelsName }: Played): string {
    const words = this.#phrasebook.words(WORDS);
    if (!levelsIdOf(view, setup)) return words("ourLevels");
    return nameOfLevels(this.#store, view, setup) || levelsName || words("otherLevels");
  }

  /** Some of what the first release kept has no date. */
  date(date: number): string {
    const style = { dateStyle: "short", timeStyle: "short" } as const;
    return date > 1 ? new Date(date).toLocaleString(this.#locale, style) : "";
  }

  points(points: number): string {
    return this.#phrasebook.words(WORDS)(points === 1 ? "onePoint" : "points", { points });
  }

  size(bytes: number): string {
    const [unit, amount] = bytes < 1e6 ? ["kilobyte", bytes / 1e3] : ["megabyte", bytes / 1e6];
    const digits = { maximumFractionDigits: amount < 10 ? 1 : 0 };
    return amount.toLocaleString(this.#locale, { style: "unit", unit, ...digits });
  }

  get #locale(): string {
    return this.#phrasebook.words()("locale");
  }

  /** Each choice of rules, and each number that is not the usual one. */
  #rules(view: GameView, setup: Fields): string {
    if (!view.terms) return "";
    const words: Words<string> = this.#phrasebook.words(view.words);
    const usual = this.#usual(view, setup);
    const parts = view.terms.map((term) => {
      const value = setup[term.field] ?? term.usual;
      const said = "choices" in term ? words(term.choices[String(value)]) : undefined;
      const isUnusual = term.field in usual && value !== usual[term.field];
      return (said || isUnusual) && this.#term(words(term.label), said ?? String(value));
    });
    return dotted(...parts) || this.#phrasebook.words(WORDS)("usualRules");
  }

  #term(label: string, value: string): string {
    return this.#phrasebook.words(WORDS)("term", { label, value });
  }

  /** The values that follow from its choices and its levels alone. */
  #usual({ name: game, terms = [], levels }: GameView, setup: Fields): Fields {
    const given: Fields = { game };
    for (const term of terms) if ("choices" in term) given[term.field] = setup[term.field];
    const list = levels && setup[levels.field];
    if (levels && Array.isArray(list)) given[levels.field] = list;
    try {
      const usual: Fields = configOf(given);
      // Packed levels are not read just to count them.
      if (list && !Array.isArray(list)) for (const it of levels?.dependents ?? []) delete usual[it];
      return usual;
    } catch {
      return {};
    }
  }
}

export function dotted(...parts: (string | false | undefined)[]): string {
  return parts.filter((part) => !!part).join(" · ");
}
