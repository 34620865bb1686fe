import type { en } from "./en.ts";

export type Strings = typeof en;
export type StringKey = keyof Strings;

/** Looks up a string and fills in its values. */
export type Words = (key: StringKey, values?: Record<string, string | number>) => string;

export function wordsOf(strings: Strings): Words {
  return (key, values = {}) =>
    strings[key].replace(/\{(\w+)\}/g, (mark, name: string) => String(values[name] ?? mark));
}
