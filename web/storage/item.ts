import * as v from "valibot";

/** Names and describes one stored item, which is a JSON object with a `version`. */
export interface ItemKey<Value extends object> {
  name: string;
  version: number;
  /** Checks all but the `version`. It may also throw, for data that makes no sense. */
  schema: v.GenericSchema<unknown, Value>;
}

/** Items of one kind, each named by an id. */
export type Collection<Value extends object> = (id: string) => ItemKey<Value>;

export type Parsed<Value> =
  | { state: "absent" | "newer" }
  | { state: "damaged"; text: string }
  | { state: "good"; value: Value };

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const MaybeText = v.optional(v.string());
export const MaybeFlag = v.optional(v.boolean());

export function collection<Value extends object>(
  kind: string,
  version: number,
  schema: ItemKey<Value>["schema"],
): Collection<Value> {
  return (id) => ({ name: `${kind}:${id}`, version, schema });
}

/** What the text of an item comes to. */
export function parseItem<Value extends object>(
  key: ItemKey<Value>,
  text: string | undefined,
): Parsed<Value> {
  if (text === undefined) return { state: "absent" };
  try {
    const { version, ...data } = JSON.parse(text);
    if (version > key.version) return { state: "newer" };
    if (version !== key.version) return { state: "damaged", text };
    return { state: "good", value: v.parse(key.schema, data, { abortEarly: true }) };
  } catch (error) {
    const newer = (error as { code?: string }).code === "newer-version";
    return newer ? { state: "newer" } : { state: "damaged", text };
  }
}

/** The bytes of a replay, which stay out of a page's cache. */
export function isTape(name: string): boolean {
  return name.startsWith("tape:");
}

/**
 * The names of the lists of levels that an item needs. It reads the text, so it also serves for an
 * item that is damaged or from a later release. A player's own words cannot match: JSON escapes
 * their quotes.
 */
export function levelsNamedIn(text = ""): string[] {
  return Array.from(text.matchAll(/[{]"[$]levels":"(\w+)"/g), ([, id]) => `levels:${id}`);
}
