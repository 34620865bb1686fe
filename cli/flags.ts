import { checkInteger } from "../common/base/checks.ts";

export function integerFlag(name: string, text: string | undefined, most: number): number {
  if (text === undefined) throw new Error(`--${name} is missing`);
  const value = /^\d+$/.test(text) ? Number(text) : text;
  return checkInteger("bad-option", `--${name}`, value, 0, most);
}
