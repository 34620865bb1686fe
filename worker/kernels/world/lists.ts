// Checks for the lists that a world's calls take.

import { checkInteger } from "../../../common/base/checks.ts";
import { ArcadeError, quote } from "../../../common/base/errors.ts";
import { checkRecords, type Layout } from "../checked/kernel.ts";

/** Bits may be written signed or not: `~2` and `0xfffffffd` are one mask. */
export const LEAST_BITS = -(2 ** 31);
export const MOST_BITS = 2 ** 32 - 1;

type Code = "bad-setup" | "bad-input";

/** Takes a typed array of whole records as it is, and makes one of a plain array. */
export function checkNumbers<Type extends Layout["type"]>(
  name: string,
  value: unknown,
  layout: Layout & { type: Type },
  code: Code = "bad-input",
): InstanceType<Type> {
  let typed = value;
  if (Array.isArray(value)) {
    checkTotal(`numbers in ${name}`, value.length, layout.most * layout.size);
    const copy = new layout.type(value.length);
    const isWhole = layout.type !== Float32Array;
    for (let at = 0; at < value.length; at++) {
      const number: unknown = value[at];
      if (typeof number !== "number")
        throw new ArcadeError(code, `${name}[${at}] must be a number, not ${quote(number)}`);
      copy[at] = number;
      // Storing it must not have changed it, or a wrong one could pass for a right one.
      if (isWhole && copy[at] !== number)
        checkInteger(
          code,
          `${name}[${at}]`,
          number,
          0,
          layout.type === Uint8Array ? 255 : 2 ** 31 - 1,
        );
    }
    typed = copy;
  }
  checkRecords(code, name, typed, layout);
  return typed as InstanceType<Type>;
}

export function checkTotal(things: string, total: number, most: number): void {
  if (total > most)
    throw new ArcadeError("too-large", `that makes ${total} ${things}, and the limit is ${most}`);
}

export function checkLength(name: string, list: unknown, most: number): unknown[] {
  if (!Array.isArray(list))
    throw new ArcadeError("bad-input", `${name} must be a list, not ${quote(list)}`);
  checkTotal(`items in ${name}`, list.length, most);
  return list;
}

export function checkBits(code: Code, name: string, value: unknown): number {
  return checkInteger(code, name, value, LEAST_BITS, MOST_BITS) | 0;
}
