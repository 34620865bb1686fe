import { checkObject } from "../base/checks.ts";
import type { Text } from "../drawing/recording.ts";

/** More would not fit on the tube. */
const LONGEST = 200;

const cut = (value: unknown): string => String(value).slice(0, LONGEST);

/** Returns a copy that holds only strings. */
export function checkText(text: Text): Text {
  if (!Array.isArray(text)) return cut(text);
  const values = Object.entries(checkObject("bad-input", "a text's values", text[1]));
  return [cut(text[0]), Object.fromEntries(values.map(([name, value]) => [name, cut(value)]))];
}
