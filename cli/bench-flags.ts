import { quote } from "../common/base/errors.ts";

export function positiveFlag(name: string, text: string, most: number): number {
  const value = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
  if (value > 0 && value <= most) return value;
  throw new Error(`--${name} must be a number above 0 and up to ${most}, not ${quote(text)}`);
}
