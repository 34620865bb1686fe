/** One thing kept on the device, as a JSON object with a `version`. */
export interface Kept<Value extends object> {
  name: string;
  version: number;
  /** Returns `undefined` for data that makes no sense. */
  parse(data: Record<string, unknown>): Value | undefined;
}

type Found<Value> =
  | { state: "absent" | "newer" }
  | { state: "damaged"; text: string }
  | { state: "good"; value: Value };

const PREFIX = "phosphor-arcade:";

/** What could not be written lasts as long as the page does. */
const unwritten = new Map<string, object>();

export function read<Value extends object>(kept: Kept<Value>): Value | undefined {
  if (unwritten.has(kept.name)) return unwritten.get(kept.name) as Value;
  try {
    const found = find(kept);
    return found.state === "good" ? found.value : undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it reached the device. Damaged data is set aside, and newer data left alone. */
export function write<Value extends object>(kept: Kept<Value>, value: Value): boolean {
  const key = PREFIX + kept.name;
  unwritten.set(kept.name, value);
  try {
    const found = find(kept);
    if (found.state === "newer") return false;
    if (found.state === "damaged") localStorage.setItem(`${key}:damaged`, found.text);
    localStorage.setItem(key, JSON.stringify({ version: kept.version, ...value }));
    return unwritten.delete(kept.name);
  } catch {
    // Storage is blocked or full.
    return false;
  }
}

function find<Value extends object>(kept: Kept<Value>): Found<Value> {
  const text = localStorage.getItem(PREFIX + kept.name);
  if (text === null) return { state: "absent" };
  try {
    const data = JSON.parse(text);
    if (data.version > kept.version) return { state: "newer" };
    const value = data.version === kept.version ? kept.parse(data) : undefined;
    return value ? { state: "good", value } : { state: "damaged", text };
  } catch {
    return { state: "damaged", text };
  }
}
