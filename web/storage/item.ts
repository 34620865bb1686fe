import * as v from "valibot";

/** One thing kept on the device, as a JSON object with a `version`. */
export interface ItemKey<Value extends object> {
  name: string;
  version: number;
  /** Checks all but the `version`. It may also throw, for data that makes no sense. */
  schema: v.GenericSchema<unknown, Value>;
}

/** Things of one kind, each named by an id. */
export type Collection<Value extends object> = (id: string) => ItemKey<Value>;

export type Found<Value> =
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
  kept: ItemKey<Value>,
  text: string | undefined,
): Found<Value> {
  if (text === undefined) return { state: "absent" };
  try {
    const { version, ...data } = JSON.parse(text);
    if (version > kept.version) return { state: "newer" };
    if (version !== kept.version) return { state: "damaged", text };
    return { state: "good", value: v.parse(kept.schema, data, { abortEarly: true }) };
  } catch (error) {
    const newer = (error as { code?: string }).code === "newer-version";
    return newer ? { state: "newer" } : { state: "damaged", text };
  }
}
