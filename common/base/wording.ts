// Sentences that a page can translate. Each has a key and values, and comes with its English.

type Values = Readonly<Record<string, string | number | Wording>>;

export interface Wording {
  key: string;
  values: Values;
  english: string;
}

/** Turns a wording into text, in some language. */
export type Say = (wording: Wording) => string;

/** Takes English sentences with `{name}` for each value, and returns the way to word one. */
export function wordingsOf<Key extends string>(
  sentences: Record<Key, string>,
): (key: Key, values?: Values) => Wording {
  return (key, values = {}) => ({ key, values, english: fill(sentences[key], values, inEnglish) });
}

export const inEnglish: Say = ({ english }) => english;

/** A sentence that `sentences` lacks stays in English. */
export function translator(sentences: Partial<Record<string, string>>): Say {
  const say: Say = ({ key, values, english }) => {
    const sentence = sentences[key];
    return sentence === undefined ? english : fill(sentence, values, say);
  };
  return say;
}

function fill(sentence: string, values: Values, say: Say): string {
  return sentence.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name];
    return typeof value === "object" ? say(value) : String(value);
  });
}
