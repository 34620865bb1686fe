// The core trusts every size and index, so a kernel checks a whole call before it changes anything.

import { checkKeys, checkNumber, checkObject } from "../../../common/base/checks.ts";
import { ArcadeError, quote } from "../../../common/base/errors.ts";

export function checkOptions(options: unknown, known: string[]): Record<string, unknown> {
  const given = checkObject("bad-setup", "options", options);
  checkKeys("bad-setup", "options", given, known);
  return given;
}

export interface Layout {
  type: typeof Float32Array | typeof Int32Array | typeof Uint8Array;
  /** Numbers in a record, and the most records. */
  size: number;
  most: number;
}

/** Checks that `value` is a typed array of whole records. */
export function checkRecords(
  code: "bad-setup" | "bad-input",
  name: string,
  value: unknown,
  { type, size, most }: Layout,
): void {
  // An array from another frame fails `instanceof`, and keeps its tag.
  const tag = ArrayBuffer.isView(value) ? (value as Uint8Array)[Symbol.toStringTag] : quote(value);
  if (tag !== type.name) {
    throw new ArcadeError(code, `${name} must be of type ${type.name}, not ${tag}`);
  }
  const { length } = value as Uint8Array;
  if (length % size !== 0) {
    throw new ArcadeError(code, `${name} must have ${size} numbers a record, and has ${length}`);
  }
  if (length > most * size) {
    const message = `${name} has ${length / size} records, and the limit is ${most}`;
    throw new ArcadeError("too-large", message);
  }
}

/** Checks one number of an array. Its name is only spelt out if it fails. */
export function checkAt(
  name: string,
  values: ArrayLike<number>,
  at: number,
  least: number,
  most: number,
  code: "bad-setup" | "bad-input" = "bad-input",
): number {
  const value = values[at];
  if (value >= least && value <= most) return value;
  return checkNumber(code, `${name}[${at}]`, value, least, most);
}

/** Checks a long list of coordinates. It sees one type of array, which makes it far quicker. */
export function checkCoordinates(
  name: string,
  values: Float32Array,
  far: number,
  code?: "bad-setup",
): void {
  for (let at = 0, end = values.length; at < end; at++) {
    if (!(Math.abs(values[at]) <= far)) checkAt(name, values, at, -far, far, code);
  }
}
