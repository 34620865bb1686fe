// The languages. English stands beside each feature, and every other is a folder of web/languages/.

export const LANGUAGES = {
  en: "English",
  fr: "Français",
  es: "Español",
  pt: "Português",
  de: "Deutsch",
  id: "Indonesia",
};
export type Language = keyof typeof LANGUAGES;

type Sentences = Readonly<Partial<Record<string, string>>>;

/**
 * A feature's words, in which `{name}` marks a value to fill in. Ours are translated under their
 * `name` in each language's folder. A cartridge brings its translations with it.
 */
export interface Table<Key extends string = string>
  extends Partial<Record<Exclude<Language, "en">, Sentences>> {
  name: string;
  en: Readonly<Record<Key, string>>;
}

/** A language's translations, by the name of their table. */
export type Dictionary = Partial<Record<string, Sentences>>;

const ARCADE_FILES = import.meta.glob<Dictionary>("../languages/*/index.ts", {
  import: "dictionary",
});

/** Those that have arrived. */
export const dictionaries: Partial<Record<Language, Dictionary>> = { en: {} };

/**
 * Fetches a language, from its file among `files`. It never fails, because English is better than
 * no game: what did not arrive is asked for again by the next call.
 */
export async function fetchLanguage(language: Language, files = ARCADE_FILES): Promise<void> {
  const path = Object.keys(files).find((path) => path.includes(`/${language}/`));
  const dictionary = path && (await files[path]().catch(() => undefined));
  if (dictionary) dictionaries[language] = { ...dictionaries[language], ...dictionary };
}

/** Falls back on English. Returns nothing for a key that is not the table's. */
export function lookUp(table: Table, language: Language, key: string): string | undefined {
  if (typeof table.en[key] !== "string") return undefined;
  return table[language]?.[key] ?? dictionaries[language]?.[table.name]?.[key] ?? table.en[key];
}

/** The first of these language tags that we speak, or else English. */
export function languageOf(...tags: (string | null | undefined)[]): Language {
  const spoken = Object.keys(LANGUAGES) as Language[];
  const wanted = tags.map((tag) => tag?.toLowerCase().split("-")[0]);
  return wanted.find((tag): tag is Language => spoken.includes(tag as Language)) ?? "en";
}
