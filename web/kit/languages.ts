export const LANGUAGES = { en: "English", fr: "Français", es: "Español" };
export type Language = keyof typeof LANGUAGES;

/** Some words in every language. `{name}` marks a value to fill in. */
export type Table<Key extends string> = Record<Language, Record<Key, string>>;

/** Sentences whose English is in common/, in every other language. */
export type Translations<Key extends string = string> = Omit<Table<Key>, "en">;

/** The first of these language tags that we speak, or else English. */
export function languageOf(...tags: (string | null | undefined)[]): Language {
  const spoken = Object.keys(LANGUAGES) as Language[];
  const wanted = tags.map((tag) => tag?.toLowerCase().split("-")[0]);
  return wanted.find((tag): tag is Language => spoken.includes(tag as Language)) ?? "en";
}
