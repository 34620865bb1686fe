import type { en } from "./en.ts";

export type StringKey = keyof typeof en;

/** Looks up a string and fills in its values. */
export type Words<Key extends string = StringKey> = (
  key: Key,
  values?: Record<string, string | number>,
) => string;

export function wordsOf<Key extends string>(strings: Record<Key, string>): Words<Key> {
  return (key, values = {}) =>
    strings[key].replace(/\{(\w+)\}/g, (mark, name: string) => String(values[name] ?? mark));
}
