import { checkInteger } from "../common/base/checks.ts";
import { quote } from "../common/base/errors.ts";

export function integerFlag(name: string, text: string | undefined, most: number): number {
  if (text === undefined) throw new Error(`--${name} is missing`);
  const value = /^\d+$/.test(text) ? Number(text) : text;
  return checkInteger("bad-option", `--${name}`, value, 0, most);
}

export function positiveFlag(name: string, text: string, most: number): number {
  const value = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
  if (value > 0 && value <= most) return value;
  throw new Error(`--${name} must be a number above 0 and up to ${most}, not ${quote(text)}`);
}
