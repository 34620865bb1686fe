import { asArcadeError } from "../../common/base/errors.ts";
import { MissingPart } from "../../common/base/lazily.ts";
import { type Say, translator } from "../../common/base/wording.ts";
import { COMMON_WORDS, type CommonKey } from "./common-words.ts";
import { dictionaries, type Language, lookUp, type Table } from "./languages.ts";

/** Looks up one of a table's words, or a common one, and fills in its values. */
export interface Words<Key extends string = never> {
  (key: Key | CommonKey, values?: Record<string, string | number>): string;
  /** The words of another table, such as one that was fetched later, in the same language. */
  from<Other extends string>(table: Table<Other>): Words<Other>;
}

/** `{score}` is a value. `{@fire}` names an action's key: see `hintFor` in input/key-names.ts. */
const MARK = /\{(@?)(\w+)(\*|:.|)\}/g;

/** The language that an element or a page speaks. Each game and feature brings its own table. */
export class Phrasebook {
  /** It reads as English until `fetchLanguage` has brought it. */
  language: Language;
  /** A host page's own words, which outrank every table. */
  overrides: Partial<Record<string, string>> = {};
  /** An element puts its controls here. */
  nameKey: (action: string, which: string) => string = (action) => action;

  constructor(language: Language = "en") {
    this.language = language;
  }

  readonly say: Say = (wording) => translator(dictionaries[this.language]?.faults ?? {})(wording);

  /** An error's message, in this language if it is about a player's file. */
  explain(error: unknown): string {
    if (error instanceof MissingPart) return this.words()("missingPart");
    const { wording, message } = asArcadeError(error);
    return wording ? this.say(wording) : message;
  }

  /** The function follows any later change of language. */
  words<Key extends string = never>(table?: Table<Key>): Words<Key> {
    const words: Words<Key> = (key, values) => {
      const text =
        this.overrides[key] ??
        (table && lookUp(table, this.language, key)) ??
        lookUp(COMMON_WORDS, this.language, key) ??
        key;
      if (!text.includes("{")) return text;
      return text.replace(MARK, (mark, isKey: string, name: string, which: string) =>
        isKey ? this.nameKey(name, which) : String(values?.[name] ?? mark),
      );
    };
    words.from = (other) => this.words(other);
    return words;
  }
}
